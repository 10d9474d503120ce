<script lang="ts">
  import { t } from './messages';
</script>

<p>{t('rules')}</p>

<script lang="ts">
  import { t } from '../../i18n';
  import { ring } from '../../ui/sound';
  import { settings } from '../device';
  import Choice from '../parts/Choice.svelte';
  import LanguageSelect from './LanguageSelect.svelte';
  import { changeSettings } from './me.svelte';
  import NotifyBox from './NotifyBox.svelte';

  const PACES = [
    { value: 1.8, label: t('preferences-slow') },
    { value: 1, label: t('preferences-normal') },
    { value: 0.6, label: t('preferences-quick') },
  ];

  function setSound(sound: boolean) {
    changeSettings({ sound });
    if (sound) ring('turn');
  }
</script>

<label class="check-row">
  <input
    type="checkbox"
    checked={!settings.value.muted}
    onchange={(event) => settings.update((value) => (value.muted = !event.currentTarget.checked))}
  />
  {t('preferences-effects')}
</label>
<label class="check-row">
  <input
    type="checkbox"
    checked={settings.value.sound}
    onchange={(event) => setSound(event.currentTarget.checked)}
  />
  {t('preferences-sound')}
</label>
<NotifyBox />
<Choice
  label={t('preferences-pace')}
  choices={PACES}
  value={settings.value.pace}
  change={(pace) => changeSettings({ pace })}
/>
<LanguageSelect named />

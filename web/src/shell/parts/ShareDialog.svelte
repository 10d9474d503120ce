<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import ShareLink from './ShareLink.svelte';

  interface Props {
    about: { title: string; help: string; link: string };
    path: string;
    close: () => void;
  }
  let { about, path, close }: Props = $props();
</script>

<Dialog title={about.title} {close} width={460}>
  <p>{about.help}</p>
  <ShareLink {path} label={about.link} />
</Dialog>

<style>
  p {
    margin: 0 0 16px;
  }
</style>

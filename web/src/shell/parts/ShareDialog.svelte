<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ShareLink from './ShareLink.svelte';

  interface Props {
    about: { title: string; help: string; link: string };
    path: string;
    close: () => void;
    children?: Snippet;
  }
  let { about, path, close, children }: Props = $props();
</script>

<Dialog title={about.title} {close} width={460}>
  <p>{about.help}</p>
  {@render children?.()}
  <ShareLink {path} label={about.link} />
</Dialog>

<style>
  p {
    margin: 0 0 16px;
  }
</style>

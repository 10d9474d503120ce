<!-- A name, which leads to the profile if it is a member's. -->
<script lang="ts">
  import type { Club, Schemas } from '../../api/types';
  import { personName } from '../names';
  import { memberPath } from './connection.svelte';

  interface Props {
    club: Club;
    person: Schemas['Person'] | Schemas['Standing'];
    game: string;
  }
  let { club, person, game }: Props = $props();
  const name = $derived('kind' in person ? personName(person) : person.name);
</script>

{#if person.player}
  <a href="{memberPath(club, person.player)}?game={game}"><bdi>{name}</bdi></a>
{:else}
  <bdi>{name}</bdi>
{/if}

<style>
  a {
    display: block;
    padding: 4px 0;
    color: inherit;
    text-decoration-color: var(--line);
    text-underline-offset: 3px;
  }
</style>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { Outcome } from '../../api/types';
  import type { OptionValue } from '../../games/contract';
  import type { AnyFrame, AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { speak } from '../../ui/speech';
  import { seasonPath } from '../club/connection.svelte';
  import { openCrew } from '../crew/known';
  import { notesOn, settings, updateNotes } from '../device';
  import { complain } from '../notices.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import Results from '../parts/Results.svelte';
  import { go } from '../router.svelte';
  import { listingOf } from '../server';
  import { nextOpponent } from '../setup/options';
  import { Task } from '../task.svelte';
  import { hasRivals } from '../verdict';
  import NextGame from './NextGame.svelte';
  import Pointer from './Pointer.svelte';
  import type { AtTable } from './props';

  interface Props extends AtTable {
    game: AnyGame;
    frame: AnyFrame;
    outcome: Outcome;
    close: () => void;
  }
  let { connection, table, game, frame, outcome, close }: Props = $props();
  const listing = $derived(listingOf(table.game));
  const { campaign } = $derived(listing);
  const won = $derived(outcome.winners.length > 0);
  // A win that fills no place in the trophy book leaves the crew at the same mission.
  const onward = $derived.by(() => {
    if (!won) return null;
    const harder = nextOpponent(listing, game, table.options);
    if (harder) return { ...harder, label: t('end-next-opponent', { label: harder.label }) };
    const next = table.next_options;
    const differs = Object.entries(next ?? {}).some(([name, to]) => to !== table.options[name]);
    return next && differs ? { options: next, label: t('end-next-mission') } : null;
  });
  const again = $derived.by(() => {
    if (hasRivals(listing, outcome) || outcome.opponent_score !== null) return t('end-rematch');
    return won ? t('end-play-again') : t('try-again');
  });
  const whyNoTrophy = $derived.by(() => {
    if (!campaign || !won) return null;
    if (table.custom) return t('setup-no-trophies');
    if (table.continued) return t('end-continued');
    // A spectator is not told the crew.
    return connection.isMember && !table.crew ? t('end-no-crew') : null;
  });
  const hinted = $derived(
    table.seats.flatMap(({ hints_used }, seat) =>
      hints_used ? t('hints-used-by', { name: frame.seats[seat].name, hints: hints_used }) : [],
    ),
  );
  const task = new Task();
  // A campaign goes on, so its guide leads into the next game.
  const guided = $derived(campaign && connection.isMember && Boolean(notesOn(table.id).tips));
  const muted = $derived(settings.value.muted);
  const spoken = $derived(
    t(won ? 'end-spoken-won' : 'end-spoken-lost', {
      button: table.next_table ? t('end-join-next') : (onward?.label ?? again),
    }),
  );

  $effect(() => {
    if (guided && !muted && !untrack(() => task.busy)) return speak(spoken);
  });

  // Whoever helped to win a trophy gets its book in their list.
  onMount(() => {
    if (table.crew && table.trophy) openCrew(table.crew).catch(complain);
  });

  function rematch(options?: Record<string, OptionValue>) {
    void task.run(async () => {
      const next = await api.post('/api/tables/{id}/rematch', {
        ...byId(table.id),
        body: { options },
      });
      keepGuiding(next.id);
      go(`/t/${next.id}`);
    });
  }

  /** The next mission has things of its own to explain. */
  function keepGuiding(next: string) {
    const { tips } = notesOn(table.id);
    if (campaign && tips) updateNotes(next, (notes) => (notes.tips ??= tips));
  }
</script>

<Results
  {game}
  {frame}
  {outcome}
  seats={table.seats}
  {listing}
  trophy={table.trophy}
  unlocked={table.unlocked}
  {close}
>
  {#if whyNoTrophy}<p class="side-note">{whyNoTrophy}</p>{/if}
  {#if hinted.length}<p class="side-note">{hinted.join(' ')}</p>{/if}
  {#if table.club && !table.unrated && table.seats.some(({ resigned }) => resigned) && !outcome.conceded}
    <p class="side-note">{t('club-table-forfeit-help')}</p>
  {/if}
  <Problem message={task.error} />
  {#snippet footer()}
    <a class="button" href="/replay/{table.id}?review"><Icon name="chart" />{t('end-review')}</a>
    {#if table.club && table.season}
      <a class="button" href={seasonPath(table.club, table.season)}>
        <Icon name="people" />{t('club-table-to-season')}
      </a>
    {:else if table.club}
      <a class="button" href="/club/{table.club}">
        <Icon name="people" />{t('club-table-to-club')}
      </a>
    {/if}
    {#if table.crew}
      <a class="button" href="/crew/{table.crew}"><Icon name="trophy" />{t('crew-book')}</a>
    {/if}
    {#if connection.isMember}
      <NextGame id={table.id}>
        {#snippet children(open)}
          {#if open}<button class="button" onclick={open}>
              <Icon name="next" />{t('table-next-game')}
            </button>{/if}
        {/snippet}
      </NextGame>
    {/if}
    {#if table.next_table && !task.busy}
      {const next = $derived(table.next_table)}
      <a
        class="button primary"
        href="/t/{next}"
        data-guide="next"
        onclick={() => keepGuiding(next)}
      >
        <Icon name="play" />{connection.isMember ? t('end-join-next') : t('end-watch-next')}
      </a>
    {:else if connection.isMember}
      <button
        class={['button', { primary: !onward }]}
        data-guide={onward ? null : 'next'}
        onclick={() => rematch()}
      >
        <Icon name="again" />{again}
      </button>
      {#if onward}
        <button class="button primary" data-guide="next" onclick={() => rematch(onward.options)}>
          <Icon name="play" />{onward.label}
        </button>
      {/if}
    {/if}
    {#if guided}<Pointer anchor="next" hand="face" />{/if}
  {/snippet}
</Results>

<style>
  p {
    margin: 12px 0 0;
  }
</style>

<!-- New places and scores for a game that was played at a table here. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import type { ClubResult } from '../../api/types';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { personName } from '../names';
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import type { ClubConnection } from './connection.svelte';

  interface Props {
    connection: ClubConnection;
    result: ClubResult;
    close: () => void;
  }
  let { connection, result, close }: Props = $props();
  const id = $props.id();
  const task = new Task();
  const seats = $state(untrack(() => result.seats.map(({ place, score }) => ({ place, score }))));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const params = { path: { id: connection.id, result: result.id } };
    const send = () => api.patch('/api/clubs/{id}/results/{result}', { params, body: { seats } });
    void task.run(() => connection.change(send()).then(close));
  }
</script>

<Dialog title={t('result-correcting')} {close} width={420}>
  <form {id} {onsubmit}>
    <span></span>
    <span class="side-note">{t('result-place')}</span>
    <span class="side-note">{t('result-score')}</span>
    {#each seats as seat, index (index)}
      {const name = $derived(personName(result.seats[index]))}
      <bdi>{name}</bdi>
      <input
        class="field"
        type="number"
        required
        min="1"
        max={seats.length}
        aria-label={t('result-place-of', { name })}
        bind:value={seat.place}
      />
      <input
        class="field"
        type="number"
        required
        min="-9999"
        max="9999"
        aria-label={t('result-score-of', { name })}
        bind:value={seat.score}
      />
    {/each}
  </form>
  <p class="side-note">{t('result-correct-help')}</p>
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button primary" form={id} aria-busy={task.busy}>{t('save')}</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 68px 84px;
    align-items: center;
    gap: 6px 8px;
    overflow-wrap: anywhere;
  }
  p {
    margin-bottom: 0;
  }
</style>

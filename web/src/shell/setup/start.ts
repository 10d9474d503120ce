import { api, byId } from '../../api/client';
import type { GameListing, Schemas } from '../../api/types';
import { settings, updateNotes, type SeatPlan } from '../device';
import { storedSeatName } from '../names';
import { complain } from '../notices.svelte';
import { changeSettings, ensurePlayer } from '../player/me.svelte';
import { go } from '../router.svelte';
import { offered } from '../server';

export const USUAL_BOT = 'normal';

/** One person at this device, and bots in the other seats. */
export function againstBots(count: number, bot = USUAL_BOT, own = 0): SeatPlan[] {
  return Array.from({ length: count }, (_, seat) =>
    seat === own
      ? { kind: 'here', name: settings.value.name, bot }
      : { kind: 'bot', name: '', bot },
  );
}

/** The player, and free seats for the other members. */
export function withMembers(count: number): SeatPlan[] {
  return Array.from({ length: count }, (_, seat) => ({
    kind: seat ? 'friend' : 'here',
    name: '',
    bot: USUAL_BOT,
  }));
}

/** The seats of the last table of this game, if the server still has its bots. */
export function usualSeats(listing: GameListing): SeatPlan[] {
  const last = settings.value.plans[listing.name];
  const usable = last?.every(({ bot }) => offered.bots.includes(bot));
  const plans = usable ? structuredClone(last) : againstBots(listing.default_players);
  const own = plans.find(({ kind }) => kind === 'here');
  if (own) own.name = settings.value.name;
  return plans;
}

export const ownSeat = (plans: SeatPlan[]) => plans.findIndex(({ kind }) => kind === 'here');

export function rememberSeats(game: string, plans: SeatPlan[]): void {
  const name = plans.find(({ kind }) => kind === 'here')?.name.trim() || settings.value.name;
  changeSettings({ name, plans: { ...settings.value.plans, [game]: plans } });
}

/** Makes the table, seats the people at this device, and goes there. */
export async function startTable(
  setup: Omit<Schemas['NewTable'], 'seats'>,
  plans: SeatPlan[],
  guided: boolean,
): Promise<void> {
  const seats = plans.map(({ kind, bot }) => (kind === 'bot' ? bot : 'human'));
  await ensurePlayer(settings.value.name || plans.find(({ kind }) => kind === 'here')?.name);
  const { id } = await api.post('/api/tables', { body: { ...setup, seats } });
  if (guided) updateNotes(id, (notes) => (notes.tips = []));
  try {
    for (const [seat, { kind, name }] of plans.entries()) {
      if (kind !== 'here') continue;
      // A member goes by their name in the club.
      const isMember = setup.club && seat === ownSeat(plans);
      await api.post('/api/tables/{id}/join', {
        ...byId(id),
        body: {
          name: isMember ? null : name.trim() || storedSeatName(seat),
          seat,
          another: true,
        },
      });
    }
  } catch (error) {
    // The table is there, so another try belongs in its lobby.
    complain(error);
  }
  go(`/t/${id}`);
}

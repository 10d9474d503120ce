// Which bots a form may offer. One that the host has added may play only some set-ups.
import { api, slowly } from '../../api/client';
import type { Schemas } from '../../api/types';
import type { SeatPlan } from '../device';
import { offered } from '../server';
import { USUAL_BOT } from './start';

/** These play every set-up. */
const LEVELS = ['random', 'easy', 'normal', 'expert'];

export class OfferedBots {
  /** The server's last answer, which stands until the next so that the seats do not flicker. */
  #answer = $state.raw<string[]>();

  /** Make it as a component starts. It asks again whenever `planned` changes. */
  constructor(planned: () => Schemas['PlannedGame']) {
    if (offered.bots.every((bot) => LEVELS.includes(bot))) return;
    $effect(() => {
      let current = true;
      void api
        .post('/api/bots', { body: planned(), ...slowly })
        // Starting the game will say what is wrong.
        .catch(() => offered)
        .then(({ bots }) => {
          if (current) this.#answer = bots;
        });
      return () => (current = false);
    });
  }

  /** Before the first answer, a seat keeps the bot that it had. */
  choices(plan: SeatPlan): string[] {
    const kept = (bot: string) => plan.kind === 'bot' && plan.bot === bot;
    return this.#answer ?? offered.bots.filter((bot) => LEVELS.includes(bot) || kept(bot));
  }

  /** The plan itself keeps its bot, which comes back if the set-up does. */
  seated(plan: SeatPlan): SeatPlan {
    return this.choices(plan).includes(plan.bot) ? plan : { ...plan, bot: USUAL_BOT };
  }
}

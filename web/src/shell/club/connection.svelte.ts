import { onDestroy } from 'svelte';
import { api, byId } from '../../api/client';
import { Live } from '../../api/live';
import type { Club, Schemas } from '../../api/types';
import { compare } from '../../i18n/format';
import { Fetched } from '../fetched.svelte';
import { player, refreshPlayer } from '../player/me.svelte';
import { refusalText } from '../../api/refusals';

type Part = Schemas['ClubMessage']['changed'][number];
type Message = Schemas['ClubMessage'] | Schemas['ProblemMessage'] | Schemas['PongMessage'];

/** What each part of a club's page is given. */
export interface AtClub {
  club: Club;
  connection: ClubConnection;
}

/** Keeps a club's pages current. Make it as a component starts. */
export class ClubConnection {
  lost = $state(false);
  /** Why this device may not see the club. */
  barred = $state<string | null>(null);
  readonly club: Fetched<Club>;
  #changes = $state<Record<Part, number>>({ club: 0, tables: 0, results: 0 });

  constructor(readonly id: string) {
    const live = new Live<Message>(`/api/clubs/${id}/live`, {
      message: (message) => this.#receive(message),
      lost: () => (this.lost = true),
      gone: () => void refreshPlayer().catch(() => {}),
    });
    onDestroy(() => live.close());
    this.club = this.follow('club', () => api.get('/api/clubs/{id}', byId(id)));
  }

  /** Asks now, and again whenever the server says that this part has changed. */
  follow<Value>(part: Part, load: () => Promise<Value>): Fetched<Value> {
    return new Fetched(() => {
      void this.#changes[part];
      return load();
    });
  }

  /** For a change made here, which should show even if the socket is down. */
  async change<Answer>(request: Promise<Answer>): Promise<Answer> {
    const answer = await request;
    this.#changed(['club', 'tables', 'results']);
    return answer;
  }

  #changed(parts: Part[]): void {
    for (const part of parts) this.#changes[part]++;
  }

  #receive(message: Message): void {
    if (message.type === 'club') {
      this.lost = false;
      this.#changed(message.changed);
    } else if (message.type === 'problem' && message.code === 'not_a_member') {
      this.barred = refusalText(message);
    }
  }
}

export const isMe = (id: string | null) => id !== null && id === player.me?.id;
export const memberPath = (club: Club, id: string) => `/club/${club.id}/member/${id}`;
export const seasonPath = (club: string, id: string) => `/club/${club}/season/${id}`;
export const byName = (club: Club) => club.members.toSorted((a, b) => compare(a.name, b.name));

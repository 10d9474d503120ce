// Short names for the generated types. `npm run types` writes schema.d.ts.
import type { components } from './schema';

export type Schemas = components['schemas'];
export type ChatLine = Schemas['ChatLine'];
export type Club = Schemas['Club'];
export type ClubResult = Schemas['ClubResult'];
export type ClubTable = Schemas['ClubTable'];
export type Crew = Schemas['Crew'];
export type GameListing = Schemas['GameListing'];
export type LogEntry = Schemas['LogEntry'];
export type Me = Schemas['Me'];
export type OwnTable = Schemas['OwnTable'];
export type Outcome = Schemas['Outcome'];
export type Perspective = Schemas['Perspective'];
export type Replay = Schemas['Replay'];
export type ReviewReport = Schemas['ReviewReport'];
export type Seat = Schemas['Seat'];
export type ServerInfo = Schemas['ServerInfo'];
export type ServerMessage = Schemas['ServerMessage'];
export type TableMessage = Schemas['TableMessage'];
export type TableSummary = Schemas['TableSummary'];

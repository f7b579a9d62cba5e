import type { Schema } from '@annales/event-store';
import { CreateAdmin } from './admin/create-admin';
import type { HostedGame } from './games/hosted-games';
import { CreateLeague } from './league/create-league';
import { CreateMatchmaking } from './lobby/matchmaking/create-matchmaking';
import { SERVER_SCHEMA } from './storage/schema';

/** All that the server adds to the store's own tables. */
export function schemasFor(games: readonly HostedGame[]): Schema[] {
  return [
    SERVER_SCHEMA,
    { entities: [], migrations: [CreateAdmin, CreateLeague, CreateMatchmaking] },
    ...games.map(({ schema }) => schema),
  ];
}

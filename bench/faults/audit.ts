import { ChronicleApi } from '@annales/client';
import { canonical, type GameCommand, type RevealedEvent } from '@annales/engine';
import { verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { adminAt, endOfRound } from '../server/admin';
import type { Site } from './site';
import type { Seat, StubbornPlayer } from './stubborn-player';

/** Keeps the deadline that stood at each step, which the log itself does not hold. */
export const WITNESS_DEADLINES = `
  CREATE TABLE witnessed (game_id uuid, version integer, deadline timestamptz, played_at timestamptz);
  CREATE FUNCTION witness() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO witnessed VALUES (OLD.id, OLD.version + 1, OLD.deadline, NEW.played_at); RETURN NULL; END $$;
  CREATE TRIGGER witness AFTER UPDATE ON games FOR EACH ROW WHEN (NEW.version > OLD.version) EXECUTE FUNCTION witness()`;

export const TIMEOUTS = `
  SELECT stream_id AS id, deadline, played_at FROM events
    LEFT JOIN witnessed ON game_id = stream_id AND witnessed.version = events.version
  WHERE type = 'TimeRanOut'`;

export const COMPUTERS_ORDERS = `
  SELECT game_id, version FROM events JOIN seats ON game_id = stream_id AND side = cause->>'actor'
  WHERE computer IS NOT NULL`;

/** Each of these finds the games in which something has gone wrong. */
const FLAWS = {
  'its log has a gap, or does not end where its row says': `
    SELECT id FROM games JOIN events ON stream_id = id GROUP BY id
    HAVING count(*) <> max(events.version) OR count(*) <> games.version`,
  'a deadline fired early, or where there was none': `
    SELECT id FROM (${TIMEOUTS}) AS timeouts WHERE (deadline <= played_at) IS NOT TRUE`,
  'a deadline fired twice': `SELECT id FROM (${TIMEOUTS}) AS timeouts GROUP BY id, deadline HAVING count(*) > 1`,
  "its computers' orders and their reasons do not pair off": `
    SELECT game_id AS id FROM (${COMPUTERS_ORDERS} UNION ALL SELECT game_id, version FROM reasons) AS both_
    GROUP BY game_id, version HAVING count(*) <> 2`,
};

const SELECT_COMMANDS = `
  SELECT version + (cause->>'events')::integer - 1 AS version, cause->'command' AS command
  FROM events WHERE stream_id = $1 AND cause->>'actor' = $2 ORDER BY version`;

/** Once all is still. Resolves to a sentence for each thing that is lost, doubled or wrong. */
export async function audit(site: Site, players: readonly StubbornPlayer[]): Promise<string[]> {
  const flaws = site.nodes.flatMap(({ errors }) => errors.map((line) => `A node logged ${line}`));
  for (const [flaw, select] of Object.entries(FLAWS)) {
    for (const { id } of await site.sql<{ id: string }>(select)) flaws.push(`Game ${id}: ${flaw}.`);
  }
  for (const player of players) {
    const { gameId, side } = player.seat;
    flaws.push(...(await flawsOf(site, player)).map((flaw) => `Game ${gameId}, ${side}: ${flaw}`));
  }
  const admin = await adminAt(site.running[0]?.url ?? '', site.databaseUrl);
  await admin.start('check');
  const { failure, findings } = await endOfRound(admin, 'check');
  if (failure) flaws.push(`The integrity check failed: ${failure}`);
  return [...flaws, ...findings.map(({ gameId, detail }) => `Game ${gameId}: ${detail}`)];
}

async function flawsOf(site: Site, player: StubbornPlayer): Promise<string[]> {
  const { api, seat, board } = player;
  const logged = await site.sql<{ version: number; command: GameCommand }>(SELECT_COMMANDS, [
    seat.gameId,
    seat.side,
  ]);
  const { view } = await api.game(seat.gameId);
  // Reading a projection brings it level, so that the rebuild is held against all of it.
  await api.read(seat.gameId, 'figures');
  const log = await fetch(`${site.door.url}/api/games/${seat.gameId}/log`, {
    headers: { authorization: `Bearer ${seat.token}` },
  });
  const verdict = await verifyLog([new Uint8Array(await log.arrayBuffer())], { findGame });
  return [
    ...player.surprises,
    ...differ('the commands that were acknowledged', player.acknowledged, logged),
    ...differ('the events that were heard', player.heard, await eventsFor(site, seat)),
    ...differ('the board', board?.view, view),
    ...(verdict.ok ? [] : [`its log does not verify. ${verdict.reason}`]),
  ];
}

async function eventsFor({ door }: Site, { gameId, side, token }: Seat): Promise<RevealedEvent[]> {
  const api = new ChronicleApi(door.url, { token: () => Promise.resolve(token) });
  const events: RevealedEvent[] = [];
  for (let page = { through: 0, more: true }; page.more;) {
    const next = await api.events(gameId, { after: page.through, as: side });
    events.push(...next.events);
    page = next;
  }
  return events;
}

function differ(what: string, players: unknown, servers: unknown): string[] {
  return canonical(players) === canonical(servers) ? [] : [`the player and the server disagree on ${what}.`];
}

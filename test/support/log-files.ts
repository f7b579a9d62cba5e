import { selfplay } from '@annales/engine';
import { rome } from '@annales/rome';
import type { Player } from './player';

/** The steps of a seeded campaign between computers, until it has at least so many events. */
export function selfPlayed(seed: string, events: number) {
  const players = Array(8).fill('random');
  const request = { players, options: { goal: 'CONQUEST' }, seed, maxTurns: Infinity };
  const steps = [];
  for (const step of selfplay(rome, request).value.steps) {
    steps.push(step);
    if (step.position.version >= events) return steps;
  }
  throw new Error(`The campaign ended before event ${events}.`);
}

export function upload(player: Player, file: string | Buffer, type = 'application/octet-stream') {
  return player.post('/api/imports').type(type).send(file);
}

export async function imported(player: Player, file: string | Buffer): Promise<string> {
  return (await upload(player, file).expect(201)).body.id;
}

export function download(player: Player, id: string) {
  return fetch(`${player.url}/api/games/${id}/log`, { headers: { Authorization: `Bearer ${player.token}` } });
}

export async function exported(player: Player, id: string) {
  const response = await download(player, id);
  expect(response.status).toBe(200);
  return response.text();
}

export function entriesIn(log: string) {
  const [, ...lines] = log.trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

import { randomUUID } from 'node:crypto';
import type { Player } from './player';

export const PASSWORD = 'long enough';
const POWERS = ['france', 'germany', 'italy', 'russia'];

export async function register(player: Player) {
  await player
    .post('/api/accounts', { username: `login-${randomUUID().slice(0, 8)}`, password: PASSWORD })
    .expect(201);
  return player;
}

/** Starts a game of Diplomacy in which the players are France, Germany, Italy and Russia, in that order. */
export async function sitDown([host, ...others]: Player[], wish = {}) {
  const seats = [host, ...others].map((player, place) => ({
    side: POWERS[place],
    player: player === host ? 'me' : 'open',
  }));
  const { body: game } = await host.post('/api/games', { game: 'diplomacy', seats, ...wish }).expect(201);
  for (const player of others) await player.sit(game);
  return game.id;
}

export async function order(player: Player, id: string, type: string, data = {}) {
  const { side } = (await player.game(id)).seats.find(({ mine }) => mine);
  await player.command(id, { side, type, data }).expect(200);
}

export async function agree(id: string, ...players: Player[]) {
  for (const player of players) await order(player, id, 'VoteDraw', { accept: true });
}

/** The loser goes into civil disorder, and the winner is the last power in play. */
export async function beat(winner: Player, loser: Player, wish = {}) {
  const id = await sitDown([winner, loser], wish);
  await order(loser, id, 'Leave');
  await agree(id, winner);
  return id;
}

export async function resign(player: Player, gameId: string) {
  const { side } = (await player.game(gameId)).seats.find(({ mine }) => mine);
  await player.post(`/api/games/${gameId}/seats/${side}/resignation`, {}).expect(204);
}

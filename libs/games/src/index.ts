import { arena } from '@annales/arena';
import { diplomacy } from '@annales/diplomacy';
import { type AnyGame, type Checked, pass, refuse } from '@annales/engine';
import { rome } from '@annales/rome';
import { territorium } from '@annales/territorium';

export const GAMES: readonly AnyGame[] = [rome, diplomacy, territorium, arena];

export function findGame(id: string, among = GAMES): Checked<AnyGame> {
  const game = among.find((candidate) => candidate.id === id);
  if (game) return pass(game);
  const known = among.map((candidate) => candidate.id).join(', ');
  return refuse('unknown-game', `There is no game "${id}". Choose from: ${known}.`);
}

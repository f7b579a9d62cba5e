import type { Fighter, PlayedBattle } from '@annales/arena';
import type { BattleRequest } from '../requests';
import { Patience, type PatienceLimits } from '../sandbox/patience';
import { playBattle } from '../worker';

export const SMALL = { rows: 4, cols: 6, soldiers: 3, obstacles: 2 };

/** The turn is on line 3, and `above` on line 1. */
export function soldierThat(turn: string, above = ''): { source: string } {
  return {
    source: `${above}\nexport default class Trial extends BasicSoldier { performMyTurn() {\n${turn}\n} }`,
  };
}

/** Red's battle against Medium. */
export async function fought(
  red: Fighter,
  more: Partial<BattleRequest> = {},
  limits: Partial<PatienceLimits> = {},
): Promise<PlayedBattle> {
  const request = { fighters: { red, blue: 'medium' as const }, settings: SMALL, seed: 'trial', ...more };
  const played = await playBattle(request, new Patience(limits));
  if (!played.ok) throw new Error(played.detail);
  return played.value;
}

export function saidIn({ remarks }: PlayedBattle, round = 1): string[] {
  return remarks.filter((remark) => remark.round === round).map(({ text }) => text);
}

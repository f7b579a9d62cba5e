import { type ByTeam, byTeam, type Fighter, readSeed, readSettings, type Settings } from '@annales/arena';
import type { FighterLabel, NewBattle } from '@annales/client';
import { HttpStatus } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { orProblem } from '../../problems/problem';
import { enlist, type Recruit } from '../fighters/enlist';

const SEED_BYTES = 6;

/** All that settles a battle, and what its armies are called. */
export interface LineUp {
  readonly fighters: ByTeam<Fighter>;
  readonly labels: ByTeam<FighterLabel>;
  readonly settings: Settings;
  readonly seed: string;
}

export async function lineUpFor(manager: EntityManager, user: User, wish: NewBattle): Promise<LineUp> {
  const settings = orProblem(readSettings(wish), HttpStatus.BAD_REQUEST);
  const seed = orProblem(readSeed(wish.seed ?? ''), HttpStatus.BAD_REQUEST) ?? drawSeed();
  const red = await enlist(manager, user, wish.red ?? 'easy');
  const blue = await enlist(manager, user, wish.blue ?? 'medium');
  return lineUpOf({ red, blue }, settings, seed);
}

export function lineUpOf(recruits: ByTeam<Recruit>, settings: Settings, seed: string): LineUp {
  const fighters = byTeam((team) => recruits[team].fighter);
  return { fighters, labels: byTeam((team) => recruits[team].label), settings, seed };
}

export function drawSeed(): string {
  return randomBytes(SEED_BYTES).toString('hex');
}

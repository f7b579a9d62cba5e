import type { BasicSoldier } from '../api';
import type { Army, BuiltInMind, Team } from '../battle/army';
import { attributesOf } from '../battle/attributes';
import type { Battle } from '../battle/battle';
import { type Mind, mindOf } from '../battle/minds';
import { luckFrom } from '../battle/seeded';
import Easy from './easy';
import Medium from './medium';
import Smart from './smart';

export const BUILT_IN_CLASSES: Readonly<Record<BuiltInMind, typeof BasicSoldier>> = {
  easy: Easy,
  medium: Medium,
  smart: Smart,
};

export function builtInArmy(mind: BuiltInMind): Army {
  return { mind, attributes: attributesOf(BUILT_IN_CLASSES[mind]) };
}

export function builtInMind(mind: BuiltInMind, battle: Battle, seed: string, team: Team): Mind {
  return mindOf(battle, () => BUILT_IN_CLASSES[mind], luckFrom(seed, team));
}

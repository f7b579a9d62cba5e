import { type Dice, diceFromSeed } from '@annales/engine';
import type { Field } from '../field/field';
import { layField } from '../field/lay-field';
import type { Settings } from '../field/settings';
import { type Army, type ByTeam, byTeam, type Team } from './army';
import { Battle, type BattleSetup } from './battle';

const WORD_VALUES = 0x1_0000_0000;

// The field, the blows and each army's own luck are separate streams, so what a soldier draws moves no blow.

export function fieldFrom(seed: string, { soldiers, ...ground }: Settings): Field {
  return layField({ ...ground, soldiers: byTeam(() => soldiers) }, streamOf(seed, 'field'));
}

export function battleFrom(
  seed: string,
  armies: ByTeam<Pick<Army, 'attributes'>>,
  setup: Omit<BattleSetup, 'attributesOf' | 'dice'>,
): Battle {
  const attributesOf: BattleSetup['attributesOf'] = (_id, team) => armies[team].attributes;
  return new Battle({ ...setup, attributesOf, dice: streamOf(seed, 'blows') });
}

export function luckFrom(seed: string, team: Team): number {
  return streamOf(seed, team).below(WORD_VALUES);
}

function streamOf(seed: string, purpose: string): Dice {
  return diceFromSeed(`${seed}/${purpose}`);
}

import { diceFromSeed } from '@annales/engine';
import { basicResolver } from '../../battle/basic/basic';
import type { Army, BattleSide } from '../../battle/battle';
import { statisticsOf, type UnitStatistics } from '../../content/unit-type';
import { memo } from '../memo';

const BOUTS = 60;
/** Enough for wounds to tell, and for abilities that work on allies. */
const UNITS_A_SIDE = 6;

/** How many units each of two types drives from the field when they meet. */
export interface Sparring {
  readonly beats: number;
  readonly beaten: number;
  /** The share of its soldiers that the first type loses in a battle. */
  readonly wear: number;
}

/** By statistics, so that every campaign with the same troops shares the work. */
const RESULTS = new Map<string, Sparring>();

function companyOf(unit: UnitStatistics, side: BattleSide): Army {
  const units = Array.from({ length: UNITS_A_SIDE }, (_, place) => ({ id: `${side}-${place}`, ...unit }));
  return { lostEagles: 0, veryHighTax: false, units };
}

function fightBouts(unit: UnitStatistics, enemy: UnitStatistics): Sparring {
  const armies = { attacker: companyOf(unit, 'attacker'), defender: companyOf(enemy, 'defender') };
  const field = basicResolver.drawUp({ resolver: 'basic', ...armies });
  const dice = diceFromSeed('sparring');
  const driven = (side: BattleSide): number =>
    field.survivorsOf(side).filter(({ fate }) => fate !== 'standing').length;
  // Starting from one keeps the ratio finite for a type that never gives way.
  const tally = { beats: 1, beaten: 1, wear: 0 };
  for (let bout = 0; bout < BOUTS; bout++) {
    field.fight(dice);
    tally.beats += driven('defender');
    tally.beaten += driven('attacker');
    tally.wear += field.lossesOf('attacker') / (BOUTS * UNITS_A_SIDE * unit.soldiers);
  }
  return tally;
}

/** The players learn what troops can do from the resolver itself, on dice that never vary. */
export function spar(one: UnitStatistics, other: UnitStatistics): Sparring {
  const [unit, enemy] = [statisticsOf(one), statisticsOf(other)];
  return memo(RESULTS, JSON.stringify([unit, enemy]), () => fightBouts(unit, enemy));
}

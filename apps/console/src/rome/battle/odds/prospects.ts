import type { Battle, BattleResult, Odds } from '@annales/rome';
import type { Prospect } from '../../../inspector/odds-bar';
import { chanceOf, possibleResultsOf, timesOf } from './chance';

type Keyed = Readonly<Record<BattleResult, string>>;

export function prospectsOf(
  battle: Battle,
  odds: Odds | undefined,
  labels: Keyed,
  colours: Keyed,
): Prospect[] {
  return possibleResultsOf(battle).map((result) => ({
    label: labels[result],
    colour: colours[result],
    chance: odds && chanceOf(odds, result),
    weight: odds ? timesOf(odds, result) : 0,
  }));
}

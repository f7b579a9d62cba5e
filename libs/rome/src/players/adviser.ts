import { diceFromSeed } from '@annales/engine';
import { rulesOf } from '../battle/resolvers';
import type { Campaign } from '../campaign/campaign';
import type { RomeCommand } from '../campaign/commands';
import { provinceName } from '../content/content';
import { LEVELS } from './levels';
import { countOfUnits, type RomeMove } from './orders';
import { strategist } from './strategist';

export interface Advice extends RomeMove {
  /** The orders that must be given first, for an invasion that needs its army gathered or a tax eased. */
  readonly preparations: readonly RomeCommand[];
}

function inWords({ content }: Campaign, preparations: readonly RomeCommand[], base: string): string {
  const units = preparations.flatMap(({ type, data }) => (type === 'MoveUnits' ? data.units : []));
  const name = provinceName(content, base);
  if (units.length === 0) return `First ease the tax in ${name}.`;
  const easing = preparations.some(({ type }) => type === 'SetTax') ? ', and ease the tax there' : '';
  return `First bring ${countOfUnits(units)} to ${name}${easing}.`;
}

/**
 * What the best computer player would do next in the place of the faction whose turn it is. An invasion comes
 * whole: asked again once the army had gathered, the adviser might think better of it, and leave it stranded.
 */
export function advise(campaign: Campaign, faction: string): Advice {
  const view = rulesOf(campaign).view(campaign, [faction]);
  const plan = strategist(LEVELS.hard).plan(view, faction, diceFromSeed('adviser'));
  const [first, last] = [plan.at(0), plan.at(-1)];
  if (!first || !last) throw new RangeError('A plan always holds an order.');
  const base = last.command.type === 'Invade' ? last.command.data.from : undefined;
  if (first === last || base === undefined) return { ...first, preparations: [] };

  const preparations = plan.slice(0, -1).map(({ command }) => command);
  return { ...last, reason: `${last.reason} ${inWords(campaign, preparations, base)}`, preparations };
}

import { type Dice, formatWhole } from '@annales/engine';
import { clamp } from '../../battle/percent';
import { factionName } from '../../content/content';
import { byHome, countOfUnits, idsOf, march, type RomeMove, setTax } from '../orders';
import type { Survey } from '../survey/survey';
import { isBeaten } from '../survey/worth';
import { type Invasion, invasionsOf, leastChanceOf } from './invasions';
import { rehearsed } from './rehearsal';

/** Bounds the battles that one plan may rehearse. */
const MOST_CONSIDERED = 4;
/** Above this, a point of morale is not worth an order. */
const CERTAIN = 0.95;
const PERCENT_STEP = 5;

function chooseInvasion(survey: Survey, dice: Dice): Invasion | undefined {
  for (const candidate of invasionsOf(survey).slice(0, MOST_CONSIDERED)) {
    const invasion = rehearsed(survey, candidate, dice);
    if (invasion.chance >= leastChanceOf(survey)) return invasion;
  }
  return undefined;
}

function prospect({ judge }: Survey, { target, chance }: Invasion): string {
  if (target.might === 0) return 'nobody defends it';
  if (target.troops.length > judge.mostBeatable)
    return `its ${countOfUnits(target.troops)} must be worn down`;
  const percent = Math.round((chance * 100) / PERCENT_STEP) * PERCENT_STEP;
  return `about ${clamp(percent, PERCENT_STEP, 100 - PERCENT_STEP)}% to win`;
}

function motive(survey: Survey, { target }: Invasion): string {
  const name = factionName(survey.campaign.content, target.owner);
  const owner = target.owner === 'pontus' ? name : `the ${name}`;
  if (target.owner === survey.frontRunner?.faction) return `it sets back the leader, ${owner}`;
  if (isBeaten(survey, target.owner)) return `it helps to finish off ${owner}`;
  return `its wealth is ${formatWhole(target.province.wealth)}`;
}

function easeTax({ judge }: Survey, { base, target, chance }: Invasion): RomeMove[] {
  if (base.province.tax !== 'very-high' || judge.overtaxed === 1 || chance >= CERTAIN) return [];
  const reason = `Ease the tax in ${base.name}, so that its army invades ${target.name} in good heart.`;
  return [setTax(base, 'high', reason)];
}

/** The orders for the best invasion to be had, the invasion itself last. None, if there is none to make. */
export function attack(survey: Survey, dice: Dice): RomeMove[] {
  const invasion = chooseInvasion(survey, dice);
  if (!invasion) return [];
  const { base, target, troops } = invasion;
  const garrisons = [...byHome(troops)];
  const latecomers = garrisons.length > 1 ? garrisons.filter(([home]) => home !== base) : [];
  const gathering = latecomers.map(([home, group]) =>
    march(
      group,
      base,
      `March ${countOfUnits(group)} from ${home.name} to ${base.name}, to invade ${target.name}.`,
    ),
  );
  const invade: RomeMove = {
    command: { type: 'Invade', data: { units: idsOf(troops), target: target.id, from: base.id } },
    reason: `Invade ${target.name}: ${prospect(survey, invasion)}, and ${motive(survey, invasion)}.`,
  };
  return [...gathering, ...easeTax(survey, invasion), invade];
}

import { type Dice, pick, type Setup } from '@annales/engine';
import { rulesOf } from '../battle/resolvers';
import { type Faction, type Province, unitId } from '../campaign/campaign';
import type { RomeEvent } from '../campaign/events';
import { type Content, pinContent } from '../content/content';
import { USUAL_TAX } from '../economy/tax';
import { freshUnit } from '../recruitment/training';
import { GOALS } from '../victory/goal';
import { dealtOpening, historicalOpening, type Opening } from './openings';
import type { RomeOptions } from './options';
import { openingGold } from './scale';

export function startCampaign({ sides: seats, options }: Setup<RomeOptions>, dice: Dice): RomeEvent[] {
  const { start, resolver } = options;
  const goal = options.goal === 'drawn' ? pick(dice, GOALS) : options.goal;
  const opening = start === 'dealt' ? dealtOpening(goal, seats, dice) : historicalOpening(goal);
  const content = rulesOf(options).pin(pinContent(opening.infantryCost), opening.infantryCost);
  const provinces = provincesAtStart(content, opening);
  const factions = factionsAtStart(content, opening, seats);
  return [
    { type: 'CampaignStarted', data: { content, start, resolver, goal, seats, factions, provinces } },
    ...seats.slice(0, 1).map((faction): RomeEvent => ({ type: 'TurnStarted', data: { faction, turn: 1 } })),
  ];
}

function provincesAtStart(content: Content, { holdings }: Opening): Province[] {
  let unitsRaised = 0;
  return holdings.map(({ id, owner, wealth, garrison }) => {
    const units = garrison.map((type) => freshUnit(content, unitId(++unitsRaised), type));
    return { id, owner, wealth, tax: USUAL_TAX, units, training: [] };
  });
}

function factionsAtStart(
  content: Content,
  { holdings, infantryCost }: Opening,
  seats: readonly string[],
): Faction[] {
  return content.factions
    .filter(({ id }) => holdings.some(({ owner }) => owner === id))
    .map(({ id }) => ({ id, gold: seats.includes(id) ? openingGold(infantryCost) : 0, lostEagles: [] }));
}

import { diceFromSeed } from '@annales/engine';
import { rome } from '../../rome';
import { campaignWith } from '../../testing/given';

/** Under the default resolver, and past the opening peace. */
export const atWar = campaignWith({ resolver: 'basic', turn: 12 });

export const goalOf = (goal) => campaignWith({ goal: { goal } });

/** So many units of one type, each with an id of its own. */
export const many = (count, type, prefix = type) =>
  Array.from({ length: count }, (_, index) => ({ type, id: `${prefix}-${index}` }));

export function obey(campaign, { command }, dice) {
  const decision = rome.decide(campaign, campaign.active, command, dice);
  if (!decision.ok) throw new Error(`An illegal order: ${decision.detail}`);
  return decision.events.reduce(rome.evolve, campaign);
}

export function planOf(level, { campaign }) {
  return rome.computerPlayers.get(level).plan(campaign, campaign.active, diceFromSeed('plan'));
}

/** The data of each order of one type in a level's next plan. */
export function ordersOf(type, level, scene) {
  return planOf(level, scene)
    .filter(({ command }) => command.type === type)
    .map(({ command }) => command.data);
}

/** The campaign once a level's next plan has been carried out. */
export function afterPlan(level, scene) {
  const dice = diceFromSeed('rolls');
  return planOf(level, scene).reduce((campaign, move) => obey(campaign, move, dice), scene.campaign);
}

import type { Decision, Dice } from '@annales/engine';
import { fightBattle } from '../battle/fight';
import { rulesOf } from '../battle/resolvers';
import { type Campaign, provinceOf, provincesOf } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import { Course } from '../campaign/course';
import type { RomeEvent } from '../campaign/events';
import { USUAL_TAX } from '../economy/tax';
import { halt } from '../movement/long-march';
import { march } from '../movement/march';
import { checkVictory } from '../victory/victory';
import { battleFor, type InvasionPlan, planInvasion } from './plan';

export function invade(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['Invade'],
  dice: Dice,
): Decision<RomeEvent> {
  const planned = planInvasion(campaign, faction, order);
  if (!planned.ok) return planned;
  const plan = planned.value;
  const { detachment, path, from, target } = plan;

  const course = new Course(campaign);
  course.add(...halt(detachment));
  if (from !== detachment.province.id) course.add(march(campaign, detachment, path.slice(0, -1)));

  const battle = battleFor(campaign, plan);
  const site = { battle: campaign.battlesFought + 1, province: target.id, from };
  const fought = battle && fightBattle(battle, site, dice);
  if (fought) course.add(...fought.events);
  const rules = rulesOf(campaign);
  if (!fought || fought.ending.result === 'attacker') {
    course.add(...rules.abandon(course.campaign, target.id, fought !== undefined));
    conquer(course, plan);
  }

  rules.aftermath(course, { faction, from, target, battle, ending: fought?.ending });
  if (provincesOf(course.campaign, target.owner).length === 0) {
    course.add({ type: 'FactionEliminated', data: { faction: target.owner, by: faction } });
  }
  course.add(...checkVictory(course.campaign, faction));
  return course.accept();
}

function conquer(course: Course, { detachment, from, target }: InvasionPlan): void {
  const invaders = new Set(detachment.units.map(({ id }) => id));
  const units = provinceOf(course.campaign, from)
    .units.filter(({ id }) => invaders.has(id))
    .map((unit) => ({ ...unit, movement: 0 }));
  const faction = detachment.province.owner;
  course.add({
    type: 'ProvinceConquered',
    data: { faction, province: target.id, formerOwner: target.owner, from, units, tax: USUAL_TAX },
  });
}

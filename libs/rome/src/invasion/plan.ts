import { type Checked, pass, refuse } from '@annales/engine';
import type { Army, Battle } from '../battle/battle';
import { rulesOf } from '../battle/resolvers';
import { type Campaign, factionOf, type Province, provinceOf, type Unit } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import { type Detachment, namedProvince, ownDetachment, ownProvince } from '../campaign/named';
import { provinceName, regionOf, unitTypeOf } from '../content/content';
import { statisticsOf } from '../content/unit-type';
import { isThoroughfare, noRoute, type Path, pathsFrom, whySpent, whyTooFar } from '../movement/routes';

export interface InvasionPlan {
  readonly detachment: Detachment;
  /** From where the units stand to the target. */
  readonly path: Path;
  /** The last province before the border, to which survivors return. */
  readonly from: string;
  readonly target: Province;
}

export function planInvasion(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['Invade'],
): Checked<InvasionPlan> {
  const detachment = ownDetachment(campaign, faction, order.units);
  if (!detachment.ok) return detachment;
  const target = namedProvince(campaign, order.target);
  if (!target.ok) return target;
  if (target.value.owner === faction) {
    const name = provinceName(campaign.content, order.target);
    return refuse('own-province', `${name} is already yours: march there instead.`);
  }
  const { province, units } = detachment.value;
  const unable = whySpent(campaign, units) ?? rulesOf(campaign).whyUnfit(campaign, units);
  if (unable) return unable;

  const path = pathOfInvasion(campaign, province, order);
  if (!path.ok) return path;
  const from = path.value.at(-2) ?? province.id;
  const plan = { detachment: detachment.value, path: path.value, from, target: target.value };
  return whyTooFar(campaign, units, path.value, order.target) ?? pass(plan);
}

function pathOfInvasion(
  campaign: Campaign,
  origin: Province,
  { target, from }: RomeOrders['Invade'],
): Checked<Path> {
  const paths = pathsFrom(campaign, origin.id);
  if (from === undefined) {
    const shortest = paths.get(target);
    return shortest ? pass(shortest) : noRoute(campaign, origin.id, target);
  }
  const border = ownProvince(campaign, origin.owner, from);
  if (!border.ok) return border;
  const { name, neighbours } = regionOf(campaign.content, from);
  if (!neighbours.includes(target)) {
    return refuse('not-adjacent', `${name} does not border ${provinceName(campaign.content, target)}.`);
  }
  if (!isThoroughfare(campaign, origin.owner, from)) {
    return refuse('no-route', `You took ${name} this turn, and cannot invade from it until the next.`);
  }
  const approach = paths.get(from);
  return approach ? pass([...approach, target]) : noRoute(campaign, origin.id, from);
}

/** The battle that a plan would bring about. A province with nobody to fight for it offers none. */
export function battleFor(
  campaign: Campaign,
  { detachment, from, target }: InvasionPlan,
): Battle | undefined {
  if (target.units.length === 0 || rulesOf(campaign).whyUnfit(campaign, target.units)) return undefined;
  return {
    resolver: campaign.resolver,
    attacker: muster(campaign, provinceOf(campaign, from), detachment.units),
    defender: muster(campaign, target, target.units),
  };
}

function muster(campaign: Campaign, base: Province, units: readonly Unit[]): Army {
  return {
    faction: base.owner,
    lostEagles: factionOf(campaign, base.owner).lostEagles.length,
    veryHighTax: base.tax === 'very-high',
    units: units.map((unit) => ({
      id: unit.id,
      type: unit.type,
      ...statisticsOf(unitTypeOf(campaign.content, unit.type)),
      soldiers: unit.soldiers,
      ...rulesOf(campaign).muster(campaign, base.owner, unit),
    })),
  };
}

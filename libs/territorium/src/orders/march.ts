import { accept, type Decision, type Refusal, refuse } from '@annales/engine';
import { Course } from '../war/course';
import { Geography } from '../war/geography';
import type { March, TerritoriumEvent } from '../war/messages';
import { type Holding, holdingAt, optionInForce, type War } from '../war/war';
import { actingHolding, unknownTerritory } from './acting';

type Kind = 'Move' | 'Attack';

export function march(war: War, kind: Kind, order: March): Decision<TerritoriumEvent> {
  const source = actingHolding(war, order.from);
  if (!source.ok) return source;
  const fault = faultInRoute(war, order) ?? faultInArmy(war, kind, order, source.value);
  return fault ?? accept(...new Course(war).add(settingOut(war, order)).report().events);
}

/** The most that may leave. A march on an enemy must leave a unit behind. */
export function mostToMarch({ units, ready }: Pick<Holding, 'units' | 'ready'>, isAttack: boolean): number {
  return isAttack ? Math.min(ready, units - 1) : ready;
}

function faultInRoute({ map }: War, { from, to }: March): Refusal | undefined {
  const geography = Geography.of(map);
  if (!geography.has(to)) return unknownTerritory(to);
  const { name, neighbours } = geography.at(geography.placeOf(from));
  if (neighbours.includes(to)) return undefined;
  if (to === from) return refuse('not-adjacent', `The units are in ${name} already.`);
  const choices = neighbours.map((id) => geography.nameOf(id)).join(', ');
  return refuse('not-adjacent', `${geography.nameOf(to)} is not next to ${name}, which borders ${choices}.`);
}

function faultInArmy(war: War, kind: Kind, { from, to, units }: March, source: Holding): Refusal | undefined {
  const geography = Geography.of(war.map);
  const name = geography.nameOf(from);
  const owner = holdingAt(war, to)?.owner;
  if (kind === 'Attack' && owner === war.active) {
    return refuse('own-territory', `${geography.nameOf(to)} is yours already. Move there instead.`);
  }
  if (units > source.units) return refuse('too-few-units', `${name} has ${source.units}, not ${units}.`);
  if (units > source.ready) {
    const detail = `Only ${source.ready} in ${name} can march: those that arrived this turn must rest.`;
    return refuse('units-have-moved', detail);
  }
  const isAttack = kind === 'Attack' || (owner !== undefined && owner !== war.active);
  if (units <= mostToMarch(source, isAttack)) return undefined;
  return refuse('nobody-left-behind', `An attack must leave at least one unit in ${name}.`);
}

function settingOut(war: War, { from, to, units }: March): TerritoriumEvent {
  const side = war.active;
  const enemy = holdingAt(war, to);
  if (!enemy || enemy.owner === side) return { type: 'UnitsMoved', data: { side, from, to, units } };
  const armies = { invader: side, defender: enemy.owner, invaders: units, defenders: enemy.units };
  const fortified = optionInForce(enemy) === 'defend';
  return { type: 'BattleBegan', data: { ...armies, fortified, from, target: to } };
}

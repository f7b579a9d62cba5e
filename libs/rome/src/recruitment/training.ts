import { accept, type Decision, formatWhole, refuse } from '@annales/engine';
import { type Campaign, factionOf, provincesOf, type Unit, unitId } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import type { RomeEvent } from '../campaign/events';
import { ownProvince } from '../campaign/named';
import { type Content, provinceName, rosterOf, unitTypeOf } from '../content/content';

export const TRAINING_SLOTS = 2;

export function recruitUnit(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['RecruitUnit'],
): Decision<RomeEvent> {
  const province = ownProvince(campaign, faction, order.province);
  if (!province.ok) return province;
  const roster = rosterOf(campaign.content, faction);
  const unit = roster.find(({ type }) => type === order.unit);
  if (!unit) {
    const choices = roster.map(({ type }) => type).join(', ');
    return refuse('not-in-roster', `You cannot recruit "${order.unit}". Choose from: ${choices}.`);
  }
  if (province.value.training.length >= TRAINING_SLOTS) {
    return refuse(
      'no-free-slot',
      `${provinceName(campaign.content, order.province)} is already training two units.`,
    );
  }
  const { gold } = factionOf(campaign, faction);
  if (gold < unit.cost) {
    const price = `A unit of ${unit.name} costs ${formatWhole(unit.cost)} gold`;
    return refuse('not-enough-gold', `${price}; you have ${formatWhole(gold)}.`);
  }
  const training = {
    id: unitId(campaign.unitsRaised + 1),
    type: unit.type,
    readyOn: campaign.turn + unit.turns,
  };
  return accept({
    type: 'TrainingStarted',
    data: { faction, province: order.province, training, cost: unit.cost },
  });
}

export function cancelTraining(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['CancelTraining'],
): Decision<RomeEvent> {
  const province = ownProvince(campaign, faction, order.province);
  if (!province.ok) return province;
  const training = province.value.training.find(({ id }) => id === order.training);
  if (!training) {
    const name = provinceName(campaign.content, order.province);
    return refuse('not-in-training', `${name} is not training a unit "${order.training}".`);
  }
  return accept({ type: 'TrainingCancelled', data: { faction, province: order.province, training } });
}

export function finishTraining(campaign: Campaign, faction: string): RomeEvent[] {
  return provincesOf(campaign, faction).flatMap((province) =>
    province.training
      .filter(({ readyOn }) => readyOn <= campaign.turn)
      .map(({ id, type }): RomeEvent => ({
        type: 'UnitTrained',
        data: { faction, province: province.id, unit: freshUnit(campaign.content, id, type) },
      })),
  );
}

export function freshUnit(content: Content, id: string, type: string): Unit {
  const { soldiers, movement } = unitTypeOf(content, type);
  return { id, type, soldiers, movement };
}

import { type Campaign, provincesOf } from '../../campaign/campaign';
import type { RomeEvent } from '../../campaign/events';
import { type Condition, FULL_HEALTH, isServing, type Soldier } from '../squads/soldier';
import { squadOf, veteransOf } from './state';

export const HEALING = 1;

export function isWounded(soldier: Condition): boolean {
  return isServing(soldier) && soldier.health < FULL_HEALTH;
}

function heal(soldier: Soldier): Soldier {
  return isWounded(soldier) ? { ...soldier, health: soldier.health + HEALING } : soldier;
}

/** Heals the squads that have neither marched nor fought since this was last done for their faction. */
export function restSquads(campaign: Campaign, faction: string): RomeEvent[] {
  const stirred = new Set(veteransOf(campaign).stirred);
  const units = provincesOf(campaign, faction).flatMap(({ id: province, units }) =>
    units.map(({ id }) => ({ id, province, squad: squadOf(campaign, { id }) })),
  );
  const squads = units
    .filter(({ id, squad }) => !stirred.has(id) && squad.some(isWounded))
    .map((unit) => ({ ...unit, squad: unit.squad.map(heal) }));
  const changesNothing = squads.length === 0 && !units.some(({ id }) => stirred.has(id));
  return changesNothing ? [] : [{ type: 'SquadsRested', data: { faction, squads } }];
}

import type { Move } from '@annales/engine';
import type { RomeCommand } from '../campaign/commands';
import type { TaxLevel } from '../economy/tax';
import { memo } from './memo';
import type { Land, Troop } from './survey/lands';

export type RomeMove = Move<RomeCommand>;

export function idsOf(troops: readonly Troop[]): string[] {
  return troops.map(({ id }) => id);
}

export function march(troops: readonly Troop[], to: Land, reason: string): RomeMove {
  return { command: { type: 'MoveUnits', data: { units: idsOf(troops), to: to.id } }, reason };
}

export function setTax(land: Land, level: TaxLevel, reason: string): RomeMove {
  return { command: { type: 'SetTax', data: { province: land.id, level } }, reason };
}

/** The units of one order must all stand in one province. */
export function byHome(troops: readonly Troop[]): Map<Land, Troop[]> {
  const groups = new Map<Land, Troop[]>();
  for (const troop of troops) memo(groups, troop.home, () => []).push(troop);
  return groups;
}

export function countOfUnits({ length }: readonly unknown[]): string {
  return length === 1 ? '1 unit' : `${length} units`;
}

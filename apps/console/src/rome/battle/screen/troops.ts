import { type BattleSide, type Combatant, soldiersIn, type UnitFate } from '@annales/rome';
import type { BattleRecord } from '../record';
import type { Beat } from './beats';

export type Bearing = UnitFate | 'broken';

/** A unit, or a whole army, as one beat finds it. */
export interface Troop {
  /** Absent from a whole army. */
  readonly unit?: Combatant;
  readonly label: string;
  readonly brought: number;
  readonly soldiers: number;
  /** In this beat alone. */
  readonly casualties: number;
  readonly bearing: Bearing;
}

export type UnitTroop = Required<Troop>;

export function unitsAt(beat: Beat, side: BattleSide, { battle, labelOf }: BattleRecord): UnitTroop[] {
  return battle[side].units.map((unit, place) => {
    const { soldiers, fate } = beat.armies[side][place] ?? { ...unit, fate: 'standing' };
    return {
      unit,
      label: labelOf(unit.id),
      brought: unit.soldiers,
      soldiers,
      casualties: (beat.before[side][place] ?? unit).soldiers - soldiers,
      bearing: fate === 'standing' && beat.broken.includes(unit.id) ? 'broken' : fate,
    };
  });
}

export function armyAt(beat: Beat, side: BattleSide, { battle, banners }: BattleRecord): Troop {
  const soldiers = soldiersIn(beat.armies[side]);
  return {
    label: banners[side].name,
    brought: soldiersIn(battle[side].units),
    soldiers,
    casualties: soldiersIn(beat.before[side]) - soldiers,
    bearing: 'standing',
  };
}

/** Whoever is fighting for a side: its unit in the skirmish, or else all of it. */
export function foremostAt(beat: Beat, side: BattleSide, record: BattleRecord): Troop {
  const fighting = unitsAt(beat, side, record).find(({ unit }) => unit.id === beat.pair?.[side]);
  return fighting ?? armyAt(beat, side, record);
}

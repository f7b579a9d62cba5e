import type { UnitStatistics } from '../../content/unit-type';

export const SQUAD_STATISTICS = ['attack', 'defence', 'range', 'power', 'movement'] as const;
export type SquadStatistic = (typeof SQUAD_STATISTICS)[number];

/** Power is the health that a hit costs, and Movement is in provinces a turn. */
export type SquadStatistics = Readonly<Record<SquadStatistic, number>>;

/** The Range of troops that do not shoot. */
export const ARMS_LENGTH = 1;

/** The kinds of troops that an advance improves together. */
export const ARMS = ['foot', 'missile', 'horse', 'engines'] as const;
export type Arm = (typeof ARMS)[number];

export const ARM_NAMES: Readonly<Record<Arm, string>> = {
  foot: 'Foot',
  missile: 'Missile troops',
  horse: 'Horse and elephants',
  engines: 'Engines',
};

export function armOf(unit: Pick<UnitStatistics, 'class' | 'ranged'>): Arm {
  if (unit.class === 'artillery') return 'engines';
  if (unit.ranged) return 'missile';
  return unit.class === 'infantry' ? 'foot' : 'horse';
}

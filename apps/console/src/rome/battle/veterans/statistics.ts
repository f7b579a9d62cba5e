import { decimal } from '@annales/rome';

/** Those of a squad's statistics that count in a battle. */
export const BATTLE_STATISTICS = {
  attack: 'Attack',
  defence: 'Defence',
  range: 'Range',
  power: 'Power',
} as const;

export type BattleStatistic = keyof typeof BATTLE_STATISTICS;

export const BATTLE_STATISTIC_NAMES = Object.keys(BATTLE_STATISTICS) as BattleStatistic[];

export function tellStatistics(statistics: Readonly<Record<BattleStatistic, number>>): string {
  const told = BATTLE_STATISTIC_NAMES.map(
    (name) => `${BATTLE_STATISTICS[name]}\u00a0${decimal(statistics[name])}`,
  );
  return told.join(' · ');
}

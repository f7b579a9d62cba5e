import type { UnitWorking } from '@annales/rome';
import type { BattleRecord } from './record';

export function unitWorkingOf({ working }: Pick<BattleRecord, 'working'>): UnitWorking[] {
  return working.filter((event) => event.type !== 'RoundFought' && event.type !== 'GridBattleFought');
}

import type { GridBattle } from '@annales/rome/tactical';
import type { BattleRecord } from '../record';

export function gridOf({ working }: Pick<BattleRecord, 'working'>): GridBattle {
  const fought = working.find((event) => event.type === 'GridBattleFought');
  if (!fought) throw new Error('This battle was not fought on the grid.');
  return fought.data;
}

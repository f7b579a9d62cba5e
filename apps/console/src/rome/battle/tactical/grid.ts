import type { GridBattle } from '@annales/rome/tactical';
import type { BattleRecord } from '../record';

export function gridOf({ events }: Pick<BattleRecord, 'events'>): GridBattle {
  const fought = events.find((event) => event.type === 'GridBattleFought');
  if (!fought) throw new Error('This battle was not fought on the grid.');
  return fought.data;
}

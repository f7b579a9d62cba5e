import { accountOf, type RoundAccount } from '@annales/rome/veterans';
import type { BattleRecord } from '../record';

export type Fought = Pick<BattleRecord, 'battle' | 'working'>;

/** The stage, the chart and the inspector all read one account, which may run to a hundred thousand duels. */
const accounts = new WeakMap<Fought, readonly RoundAccount[]>();

export function roundsOf(record: Fought): readonly RoundAccount[] {
  const known = accounts.get(record);
  if (known) return known;
  const rounds = record.working.flatMap(({ type, data }) => (type === 'RoundFought' ? [data] : []));
  const account = accountOf(record.battle, rounds);
  accounts.set(record, account);
  return account;
}

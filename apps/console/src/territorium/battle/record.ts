import type { Battle, Round, TerritoriumEvents } from '@annales/territorium';
import type { LoggedEvent } from '../chronicle/use-war-log';

type Logged<Type> = Extract<LoggedEvent, { type: Type }>;

export type Ending = TerritoriumEvents['BattleEnded'];
export type Strength = Pick<Round, 'invaders' | 'defenders'>;

/** A battle, as far as it has been fought. */
export interface BattleRecord {
  /** Of the event that began it. */
  readonly version: number;
  readonly turn: number;
  /** As the armies met. */
  readonly battle: Battle;
  readonly rounds: readonly Logged<'RoundFought'>[];
  readonly ending?: Ending;
  readonly events: readonly LoggedEvent[];
}

export function battlesIn(events: readonly LoggedEvent[]): BattleRecord[] {
  const records: BattleRecord[] = [];
  let turn = 1;
  for (const event of events) {
    if (event.type === 'TurnBegan') turn = event.data.turn;
    if (event.type === 'BattleBegan') {
      records.push({ version: event.version, turn, battle: event.data, rounds: [], events: [event] });
    }
    if (event.type !== 'RoundFought' && event.type !== 'BattleEnded') continue;
    const record = records.pop();
    if (!record) continue;
    const added =
      event.type === 'RoundFought' ? { rounds: [...record.rounds, event] } : { ending: event.data };
    records.push({ ...record, ...added, events: [...record.events, event] });
  }
  return records;
}

/** The battle as it stood after so many rounds. */
export function battleAfter({ battle, rounds }: BattleRecord, fought: number): Battle {
  const { invaders, defenders } = rounds[fought - 1]?.data ?? battle;
  return { ...battle, invaders, defenders };
}

/** What is left of each army, with the price of any retreat paid. */
export function strengthLeft(record: BattleRecord): Strength {
  const { invaders, defenders } = battleAfter(record, record.rounds.length);
  return { invaders: record.ending?.survivors ?? invaders, defenders };
}

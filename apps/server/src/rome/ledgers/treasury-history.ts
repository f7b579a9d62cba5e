import type { Moment } from '@annales/event-store';
import { type Campaign, rome, type RomeEvent, type TreasuryHistoryRow } from '@annales/rome';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Ledger } from './ledger';
import { AS_NUMBER, treasuryOf } from './treasuries';

@Entity('rome_treasury_history')
class PastTreasuryRecord implements TreasuryHistoryRow {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('integer') turn!: number;
  @Column('text') faction!: string;
  @Column('bigint', { transformer: AS_NUMBER }) gold!: number;
  @Column('integer') income!: number;
}

export const treasuryHistory: Ledger<TreasuryHistoryRow> = {
  name: 'rome-treasury-history',
  game: rome.id,
  table: PastTreasuryRecord,
  rowsOf: ({ commands }) => commands.flatMap(openingsIn),

  async read(manager, streamId) {
    const records = await manager.find(PastTreasuryRecord, {
      where: { streamId },
      order: { version: 'ASC' },
    });
    return records.map(({ faction, gold, income, turn, version }) => ({
      faction,
      gold,
      income,
      turn,
      version,
    }));
  },
};

/** A turn's tax comes in after it has started, and within the same command, which may open many turns. */
function openingsIn(command: readonly Moment<Campaign, RomeEvent>[]): TreasuryHistoryRow[] {
  const openings: { faction: string; turn: number; version: number; campaign: Campaign }[] = [];
  for (const { event, after } of command) {
    if (event.type === 'TurnStarted')
      openings.push({ ...event.data, version: event.version, campaign: after });
    const latest = openings.at(-1);
    if (latest) latest.campaign = after;
  }
  return openings.map(({ faction, turn, version, campaign }) => ({
    ...treasuryOf(campaign, faction),
    turn,
    version,
  }));
}

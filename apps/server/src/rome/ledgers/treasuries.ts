import { type Campaign, factionOf, incomeOf, rome, type TreasuryRow } from '@annales/rome';
import { isDeepStrictEqual } from 'node:util';
import { Column, Entity, PrimaryColumn, type ValueTransformer } from 'typeorm';
import type { Ledger } from './ledger';

/** Gold outgrows an integer column in a long campaign, and the driver reads a bigint as text. */
export const AS_NUMBER: ValueTransformer = { from: Number, to: (gold: number) => gold };

@Entity('rome_treasuries')
class TreasuryRecord implements TreasuryRow {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('text') faction!: string;
  /** In the order of play. */
  @Column('integer') place!: number;
  @Column('bigint', { transformer: AS_NUMBER }) gold!: number;
  @Column('integer') income!: number;
}

export function treasuryOf(campaign: Campaign, faction: string): TreasuryRow {
  return { faction, gold: factionOf(campaign, faction).gold, income: incomeOf(campaign, faction) };
}

export const treasuries: Ledger<TreasuryRow> = {
  name: 'rome-treasuries',
  game: rome.id,
  table: TreasuryRecord,

  rowsOf: ({ before, after }) =>
    after.seats.flatMap((faction, place) => {
      const treasury = treasuryOf(after, faction);
      const isSame = before && isDeepStrictEqual(treasury, treasuryOf(before, faction));
      return isSame ? [] : [{ place, ...treasury }];
    }),

  async read(manager, streamId) {
    const records = await manager.find(TreasuryRecord, { where: { streamId }, order: { place: 'ASC' } });
    return records.map(({ faction, gold, income }) => ({ faction, gold, income }));
  },
};

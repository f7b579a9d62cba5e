import { provinceOf, type ProvinceRow, rome, type TaxLevel } from '@annales/rome';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Ledger } from './ledger';

@Entity('rome_provinces')
class ProvinceRecord implements ProvinceRow {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('text') id!: string;
  /** In the map's order. */
  @Column('integer') place!: number;
  @Column('text') owner!: string;
  @Column('integer') wealth!: number;
  @Column('text') tax!: TaxLevel;
  @Column('json') units!: ProvinceRow['units'];
  @Column('json') training!: ProvinceRow['training'];
}

export const provinces: Ledger<ProvinceRow> = {
  name: 'rome-provinces',
  game: rome.id,
  table: ProvinceRecord,

  rowsOf: ({ before, after }) =>
    after.content.provinces.flatMap(({ id }, place) => {
      const province = provinceOf(after, id);
      // The rules never alter a province in place, so one that is the same object has not changed.
      return province === before?.provinces[id] ? [] : [{ place, ...province }];
    }),

  async read(manager, streamId) {
    const records = await manager.find(ProvinceRecord, { where: { streamId }, order: { place: 'ASC' } });
    return records.map(({ id, owner, wealth, tax, units, training }) => ({
      id,
      owner,
      wealth,
      tax,
      units,
      training,
    }));
  },
};

import type { Moment } from '@annales/event-store';
import {
  type BattleResult,
  type BattleRow,
  type Campaign,
  provinceOf,
  rome,
  type RomeEvent,
  soldiersIn,
} from '@annales/rome';
import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import type { Ledger } from './ledger';

@Entity('rome_battles')
class BattleRecord implements BattleRow {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('integer') battle!: number;
  @Column('text') province!: string;
  @Column('text', { name: 'from_province' }) from!: string;
  @Column('integer') turn!: number;
  @Column('text') attacker!: string;
  @Column('text') defender!: string;
  @Column('text') result!: BattleResult;
  @Column('integer', { name: 'attacker_losses' }) attackerLosses!: number;
  @Column('integer', { name: 'defender_losses' }) defenderLosses!: number;
  @Column('integer', { name: 'first_version' }) firstVersion!: number;
  @Column('integer', { name: 'last_version' }) lastVersion!: number;
}

const SELECT_BATTLES = `
  SELECT battle, province, from_province AS "from", turn, attacker, defender, result,
    attacker_losses AS "attackerLosses", defender_losses AS "defenderLosses",
    first_version AS "firstVersion", last_version AS "lastVersion"
  FROM rome_battles WHERE stream_id = $1`;

export const battles: Ledger<BattleRow> = {
  name: 'rome-battles',
  game: rome.id,
  table: BattleRecord,
  rowsOf: ({ commands }) => commands.flatMap(battlesIn),

  read: (manager, streamId) => manager.query(`${SELECT_BATTLES} ORDER BY battle`, [streamId]),
};

export async function findBattle(
  manager: EntityManager,
  streamId: string,
  battle: number,
): Promise<BattleRow | undefined> {
  const [row] = await manager.query<BattleRow[]>(`${SELECT_BATTLES} AND battle = $2`, [streamId, battle]);
  return row;
}

function battlesIn(command: readonly Moment<Campaign, RomeEvent>[]): BattleRow[] {
  return command.flatMap(({ event: began, after: campaign }, index) => {
    if (began.type !== 'BattleBegan') return [];
    const ended = command.slice(index).find(({ event }) => event.type === 'BattleEnded')?.event;
    if (ended?.type !== 'BattleEnded') throw new RangeError(`Battle ${began.data.battle} has no end.`);
    const { battle, province, from, attacker, defender } = began.data;
    return {
      battle,
      province,
      from,
      turn: campaign.turn,
      attacker: provinceOf(campaign, from).owner,
      defender: provinceOf(campaign, province).owner,
      result: ended.data.result,
      attackerLosses: soldiersIn(attacker.units) - soldiersIn(ended.data.attacker),
      defenderLosses: soldiersIn(defender.units) - soldiersIn(ended.data.defender),
      firstVersion: began.version,
      lastVersion: ended.version,
    };
  });
}

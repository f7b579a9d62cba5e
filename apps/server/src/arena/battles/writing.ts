import type { PlayedBattle } from '@annales/arena';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import type { LineUp } from './line-up';

/** Remarks can outweigh the log many times over, and are of use while a soldier is being written. */
const BATTLES_WITH_REMARKS = 20;

const INSERT_BATTLE = `
  INSERT INTO arena_battles (id, owner_id, origin, fighters, settings, result, remarks, remarks_dropped)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`;

const DROP_OLD_REMARKS = `
  UPDATE arena_battles SET remarks = NULL WHERE id IN (
    SELECT id FROM arena_battles WHERE owner_id = $1 AND remarks IS NOT NULL
    ORDER BY number DESC OFFSET ${BATTLES_WITH_REMARKS})`;

export interface FoughtBattle {
  readonly id: string;
  readonly owner: User;
  /** Names its place in a series or a bout, if it has one. */
  readonly origin?: string;
  readonly lineUp: LineUp;
  readonly played: PlayedBattle;
}

/** Keeps what must stay out of the log: names and remarks, which are their author's to erase. */
export async function insertBattle(manager: EntityManager, battle: FoughtBattle): Promise<void> {
  const { id, owner, origin = null, lineUp, played } = battle;
  const documents = [lineUp.labels, lineUp.settings, played.result, played.remarks, played.remarksDropped];
  await manager.query(INSERT_BATTLE, [
    id,
    owner.id,
    origin,
    ...documents.map((json) => JSON.stringify(json)),
  ]);
  await manager.query(DROP_OLD_REMARKS, [owner.id]);
}

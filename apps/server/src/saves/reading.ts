import type { Save } from '@annales/client';
import { HttpStatus } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import { IDS_OF_A_USERS_GAMES } from '../games/games';
import { ProblemError } from '../problems/problem';

type Row = Omit<Save, 'savedAt'> & { savedAt: Date };

export function savesOfGames(manager: EntityManager, gameIds: readonly string[]): Promise<Save[]> {
  return select(manager, 'game_id = ANY($1)', gameIds);
}

export function savesOfUser(manager: EntityManager, userId: string): Promise<Save[]> {
  return select(manager, `game_id IN (${IDS_OF_A_USERS_GAMES})`, userId);
}

export async function findSave(manager: EntityManager, id: string): Promise<Save> {
  const [save] = isUUID(id, 'loose') ? await select(manager, 'saves.id = $1', id) : [];
  if (!save) throw new ProblemError(HttpStatus.NOT_FOUND, 'save-not-found', 'There is no save with this id.');
  return save;
}

async function select(manager: EntityManager, condition: string, parameter: unknown): Promise<Save[]> {
  const rows = await manager.query<Row[]>(
    `SELECT saves.id, version, name, game_id AS "gameId", game, turn, automatic, saved_at AS "savedAt",
       ARRAY(SELECT side FROM seats WHERE seats.game_id = saves.game_id ORDER BY place) AS sides
     FROM saves JOIN streams ON streams.id = game_id
     WHERE ${condition}
     ORDER BY saved_at DESC, version DESC`,
    [parameter],
  );
  return rows.map((row) => ({ ...row, savedAt: row.savedAt.toISOString() }));
}

import { createHash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { CheckpointRecord } from './checkpoints';
import type { Projection } from './projection';

// A rebuild writes a draft: the same projection in the same tables, under an id that no reader asks for.

type Table = Projection['table'];

/** Where a projection's rows and checkpoint go. */
export interface Target {
  readonly rowsId: string;
  checkpointOf(projection: Projection): string;
}

export function liveTarget(streamId: string): Target {
  return { rowsId: streamId, checkpointOf: ({ name }) => name };
}

/** The same each time, so that the next rebuild clears away what a crash left. */
export function draftTarget(streamId: string): Target {
  const hex = createHash('sha256').update(`draft of ${streamId}`).digest('hex');
  return { rowsId: hex.slice(0, 32), checkpointOf: ({ name }) => `draft of ${name}` };
}

/** Puts a draft that has reached `version` in the live rows' place. True if they said something else. */
export async function publishDraft(
  manager: EntityManager,
  streamId: string,
  projection: Projection,
  version: number,
): Promise<boolean> {
  const draft = draftTarget(streamId);
  const taken = await manager.delete(CheckpointRecord, {
    streamId,
    projection: draft.checkpointOf(projection),
    version,
  });
  // Another node has taken the draft over.
  if (taken.affected !== 1) return false;

  const checkpoint = { streamId, projection: projection.name, version };
  let wasWrong = !(await manager.existsBy(CheckpointRecord, checkpoint));
  await manager.upsert(CheckpointRecord, checkpoint, ['streamId', 'projection']);
  const { table } = projection;
  wasWrong ||= await differ(manager, table, streamId, draft.rowsId);
  await manager.delete(table, { streamId });
  await manager.update(table, { streamId: draft.rowsId }, { streamId });
  return wasWrong;
}

async function differ(manager: EntityManager, table: Table, one: string, other: string): Promise<boolean> {
  const { dataSource } = manager;
  const { tableName, columns } = dataSource.getMetadata(table);
  const namesOf = (isStream: boolean): string =>
    columns
      .filter(({ propertyName }) => (propertyName === 'streamId') === isStream)
      .map(({ databaseName }) => dataSource.driver.escape(databaseName))
      .join(', ');
  const unpaired = await manager.query<unknown[]>(
    `SELECT 1 FROM ${dataSource.driver.escape(tableName)} WHERE ${namesOf(true)} IN ($1, $2)
     GROUP BY ROW(${namesOf(false)})::text HAVING count(*) <> 2 LIMIT 1`,
    [one, other],
  );
  return unpaired.length > 0;
}

import type { BattleResult, Settings } from '@annales/arena';
import type { SmartScore } from '@annales/client';
import type { EntityManager } from 'typeorm';
import type { Queue } from '../work/queue';
import type { StoredChallenge } from './ladder';

export const ENTRY_QUEUE: Queue = { table: 'arena_entries', served: 'in-order' };

/** It keeps the terms on which it entered. It holds its source, and so never leaves the server whole. */
export interface StoredEntry {
  readonly id: string;
  readonly name: string;
  readonly source: string;
  readonly settings: Settings;
  readonly seed: string;
  readonly battles: number;
  readonly results: readonly BattleResult[];
  readonly againstSmart: SmartScore | null;
  readonly challenges: readonly StoredChallenge[];
}

export async function findEntry(manager: EntityManager, id: string): Promise<StoredEntry | undefined> {
  const [entry] = await manager.query<StoredEntry[]>(
    `SELECT id, name, source, settings, seed, battles, results, against_smart AS "againstSmart", challenges
     FROM arena_entries WHERE id = $1`,
    [id],
  );
  return entry;
}

import { EventStore, Flaw, KeyedQueue, type Numbered } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { logFailure } from '../../problems/log-failure';
import { LEAGUE, type LeagueEvent } from '../stream';
import { replaceRanks, shiftRanks } from './ranks';
import { HISTORY, putRows, replaceRows, RETIREES, STANDINGS } from './tables';
import { type StandingRow, Tally } from './tally';

const CHECKPOINT = 'league';
const PAGE_LENGTH = 200;

const SELECT_STANDINGS = `
  SELECT player_id AS "playerId", game, rating, games, wins, draws, win_rate AS "winRate", listed
  FROM league_standings WHERE player_id = ANY($1)`;

const EMPTY_TABLES = `
  DELETE FROM league_standings; DELETE FROM league_ranks; DELETE FROM league_history; DELETE FROM league_retirees`;

/** Keeps the league's tables level with its stream. Neither method may be called inside a transaction. */
@Injectable()
export class LeagueProjection {
  private readonly queue = new KeyedQueue();
  private reportedFlaw?: number;

  constructor(private readonly store: EventStore) {}

  /** Damage to the stream stops the ratings where they are, but must not stop people from playing. */
  async catchUp(): Promise<void> {
    try {
      await this.queue.run(CHECKPOINT, () => this.reachHead());
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      if (error.version !== this.reportedFlaw) logFailure('The league is damaged', error);
      this.reportedFlaw = error.version;
    }
  }

  /**
   * Works everything out again from the first event, and mends what differs, so that readers never find the
   * tables empty. True if anything did.
   * @throws Flaw if the stream is damaged.
   */
  async rebuild(signal?: AbortSignal): Promise<boolean> {
    await this.queue.run(CHECKPOINT, () => this.reachHead());
    const { manager } = this.store;
    const head = await LEAGUE.head(manager);
    if (head === 0) return false;
    const tally = new Tally();
    const level = Math.min(head, await LEAGUE.checkpoint(manager, CHECKPOINT));
    let wasWrong = false;
    for (let after = 0; after < level; after += PAGE_LENGTH) {
      await letOthersRun();
      signal?.throwIfAborted();
      const through = Math.min(after + PAGE_LENGTH, level);
      const history = tally.fold(await LEAGUE.read(manager, after, through));
      const scope = `version > ${after} AND version <= ${through}`;
      if (await replaceRows(manager, HISTORY, history, scope)) wasWrong = true;
    }
    return (await this.store.transaction((store) => publish(store.manager, tally, level))) || wasWrong;
  }

  private async reachHead(): Promise<void> {
    const head = await LEAGUE.head(this.store.manager);
    let reached = await LEAGUE.checkpoint(this.store.manager, CHECKPOINT);
    while (reached < head) {
      reached = await this.store.transaction(({ manager }) => projectPage(manager, head));
      await letOthersRun();
    }
  }
}

/** Resolves to the new checkpoint. */
async function projectPage(manager: EntityManager, head: number): Promise<number> {
  const after = await LEAGUE.lockCheckpoint(manager, CHECKPOINT);
  // Another server has done the work meanwhile.
  if (after >= head) return after;
  // A host may throw the checkpoint away, and no result must then be counted on top of itself.
  if (after === 0) await manager.query(EMPTY_TABLES);
  const through = Math.min(after + PAGE_LENGTH, head);
  const events = await LEAGUE.read(manager, after, through);
  const players = events.flatMap(playersIn);
  const before = await manager.query<StandingRow[]>(SELECT_STANDINGS, [players]);
  const tally = new Tally(before, await retireesAmong(manager, players));
  await putRows(manager, HISTORY, tally.fold(events));
  await putRows(manager, STANDINGS, tally.standings);
  await putRows(manager, RETIREES, retireeRows(tally));
  await shiftRanks(manager, before, tally.standings);
  await LEAGUE.moveCheckpoint(manager, CHECKPOINT, through);
  return through;
}

/** Adds what has been projected since version `after` to a tally, and makes the tables agree with it. */
async function publish(manager: EntityManager, tally: Tally, after: number): Promise<boolean> {
  const checkpoint = await LEAGUE.lockCheckpoint(manager, CHECKPOINT);
  const through = Math.max(after, Math.min(checkpoint, await LEAGUE.head(manager)));
  const history = tally.fold(await LEAGUE.read(manager, after, through));
  await LEAGUE.moveCheckpoint(manager, CHECKPOINT, through);
  const faults = [
    checkpoint !== through,
    await replaceRows(manager, HISTORY, history, `version > ${after}`),
    await replaceRows(manager, STANDINGS, tally.standings),
    await replaceRows(manager, RETIREES, retireeRows(tally)),
    await replaceRanks(manager, tally.standings),
  ];
  return faults.includes(true);
}

function playersIn(event: Numbered<LeagueEvent>): string[] {
  if (event.type === 'PlayerRetired') return [event.data.playerId];
  return event.data.players.map(({ playerId }) => playerId);
}

async function retireesAmong(manager: EntityManager, playerIds: readonly string[]): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    'SELECT player_id AS id FROM league_retirees WHERE player_id = ANY($1)',
    [playerIds],
  );
  return rows.map(({ id }) => id);
}

function retireeRows({ retirees }: Tally): object[] {
  return retirees.map((playerId) => ({ playerId }));
}

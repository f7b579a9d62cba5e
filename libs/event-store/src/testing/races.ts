import { playCommand, type Position, startGame, type Step } from '@annales/engine';
import { race } from '@annales/engine/testing';
import { type Database, openDatabase, type Schema } from '../database/database';
import { EventStore } from '../event-store';
import type { Stream } from '../log/stream';
import type { Scratch } from './scratch';

/** A store that is open for as long as the enclosing suite runs. */
export function useStore(makeScratch: () => Promise<Scratch>, schemas: Schema[] = []) {
  let scratch: Scratch;
  let database: Database;
  beforeAll(async () => {
    scratch = await makeScratch();
    database = await openDatabase(scratch.location, schemas);
  });
  afterAll(async () => {
    await database.close();
    await scratch.discard();
  });
  return () => new EventStore(database.dataSource.manager);
}

export async function startRace(store: EventStore, sides = ['tortoise', 'hare']) {
  const stream = await store.createStream(race);
  const step = startGame(race, { sides, options: { finish: 1_000_000 } }, stream.secret);
  await store.append(stream, step);
  return { stream, ...step };
}

/** Some moves of one event each, as a single step that has not been appended. */
export function moves(stream: Stream, from: Position, count = 1, type = 'Roll'): Step {
  const entries = [];
  let position = from;
  for (let move = 0; move < count; move++) {
    const [actor] = stream.rules.waitingOn(position.state);
    const played = playCommand(stream.rules, position, { actor, command: { type, data: {} } }, stream.secret);
    if (!played.ok) throw new Error(played.detail);
    entries.push(...played.value.entries);
    position = played.value.position;
  }
  return { entries, position };
}

export async function play(store: EventStore, stream: Stream, from: Position, count = 1) {
  const step = moves(stream, from, count);
  await store.append(stream, step);
  return step.position;
}

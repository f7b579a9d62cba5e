import type { CreatedSave } from '@annales/client';
import type { Position } from '@annales/engine';
import type { EventStore, Stream } from '@annales/event-store';
import { randomUUID } from 'node:crypto';
import type { SeatedGame } from '../games/seated-game';
import { SaveRecord } from './save-record';

export async function writeSave(
  store: EventStore,
  stream: Stream,
  position: Position,
  label: Pick<SaveRecord, 'name' | 'automatic'>,
): Promise<CreatedSave> {
  const save = { id: randomUUID(), version: position.version };
  const turn = stream.rules.turn(position.state);
  await store.snapshot(stream, position);
  await store.manager.insert(SaveRecord, { ...save, ...label, gameId: stream.id, turn, savedAt: new Date() });
  return save;
}

export async function saveIfOver(
  store: EventStore,
  { stream, seats }: SeatedGame,
  position: Position,
): Promise<void> {
  const outcome = stream.rules.outcome(position.state);
  if (!outcome) return;
  const name = seats.some(({ side, userId }) => userId !== null && outcome.winners.includes(side))
    ? 'Victory'
    : 'The end';
  await writeSave(store, stream, position, { name, automatic: true });
}

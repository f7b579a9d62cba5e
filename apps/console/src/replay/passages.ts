import type { EngineEvent, RevealedEvent } from '@annales/engine';
import type { Telling } from './kit';

/** A line of the chronicle, and a stop on the timeline. */
export interface Passage extends Telling {
  readonly index: number;
  /** A later undo took it back. */
  readonly undone: boolean;
}

/** `TimeRanOut` is left to the game, which knows how to name its sides. */
type Housekeeping = Exclude<EngineEvent, { type: 'TimeRanOut' }>;

const ENGINE_SENTENCES: Readonly<Record<Housekeeping['type'], string>> = {
  Resumed: 'The game went on from here, with fresh dice.',
  Rewound: 'An order was taken back.',
};

function isEngines(event: RevealedEvent): event is RevealedEvent<Housekeeping> {
  return Object.hasOwn(ENGINE_SENTENCES, event.type);
}

/** Weaves the engine's own events in among those that the game tells. */
export function passagesOf(
  events: readonly RevealedEvent[],
  tell: (events: readonly RevealedEvent[]) => readonly Telling[],
): Passage[] {
  const told = tell(events.filter((event) => !isEngines(event)));
  const tellings = new Map(told.map((telling) => [telling.event.version, telling]));
  const undone = undoneIn(events);
  const passages: Passage[] = [];
  for (const event of events) {
    const turn = passages.at(-1)?.turn ?? 1;
    const telling = isEngines(event)
      ? { event, turn, sentence: ENGINE_SENTENCES[event.type] }
      : tellings.get(event.version);
    if (telling) passages.push({ ...telling, index: passages.length, undone: undone.has(event.version) });
  }
  return passages;
}

function undoneIn(events: readonly RevealedEvent[]): Set<number> {
  const standing: number[] = [];
  const undone = new Set<number>();
  for (const event of events) {
    if (!isEngines(event)) standing.push(event.version);
    else if (event.type === 'Rewound') {
      const kept = standing.findLastIndex((version) => version <= event.data.to) + 1;
      for (const version of standing.splice(kept)) undone.add(version);
    }
  }
  return undone;
}

/** The place in the list of the last passage written by a version, or else of the first. */
export function placeAt(passages: readonly Passage[], version: number): number {
  const place = passages.findLastIndex(({ event }) => event.version <= version);
  return Math.max(0, place);
}

/** Where the next turn opens; or, going back, where this one did, and from there the one before. */
export function turnFrom(passages: readonly Passage[], index: number, direction: 1 | -1): number {
  const turn = passages[direction === 1 ? index : index - 1]?.turn ?? 0;
  const opening = passages.findIndex((passage) =>
    direction === 1 ? passage.turn > turn : passage.turn >= turn,
  );
  return opening < 0 ? passages.length - 1 : opening;
}

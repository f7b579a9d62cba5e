import type { Colour } from '@annales/territorium';
import type { Entry } from './entries';

/** From the most pressing to the least. */
const KINDS = [
  'fall',
  'loss',
  'defence',
  'contact',
  'capture',
  'advance',
  'found',
  'fortified',
  'levy',
] as const;

export interface Item extends Pick<Entry, 'sentence' | 'side' | 'battle'> {
  readonly kind: (typeof KINDS)[number];
}

/** What happened between a side's last turn and its next, most pressing first. */
export function newsOf(entries: readonly Entry[], reader: Colour | undefined): Item[] {
  const items = sinceLastTurn(entries, reader).flatMap((entry) => itemsOf(entry, reader));
  return items.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind));
}

function sinceLastTurn(entries: readonly Entry[], reader: Colour | undefined): readonly Entry[] {
  const turns = entries.flatMap(({ event, side }, place) =>
    event.type === 'TurnBegan' ? { side, place } : [],
  );
  const present = turns.at(-1);
  if (!present) return [];
  // An onlooker has no turn, and is told of one whole round.
  const own = turns.slice(0, -1).findLastIndex(({ side }) => side === (reader ?? present.side));
  const since = entries.slice(turns[reader ? own + 1 : own]?.place ?? 0);
  const ownDeed = since.findIndex((entry) => isOrderOf(entry, reader));
  return ownDeed < 0 ? since : since.slice(0, ownDeed);
}

function isOrderOf({ event: { type }, side }: Entry, reader: Colour | undefined): boolean {
  return side === reader && (type === 'UnitsMoved' || type === 'OptionSet' || type === 'BattleBegan');
}

function itemsOf(
  { event, sentence, side, battle, observations = [] }: Entry,
  reader: Colour | undefined,
): Item[] {
  if (event.type === 'SideEliminated') return [{ kind: 'fall', sentence, side }];
  if (event.type === 'UnitsTrained' && side === reader) return [{ kind: 'levy', sentence, side }];
  if (event.type === 'BattleEnded' && event.data.defender === reader) {
    return [{ kind: event.data.result === 'conquered' ? 'loss' : 'defence', sentence, side, battle }];
  }
  return observations.flatMap(({ kind, rival, sentence: seen }) =>
    kind === 'left' || kind === 'muster' ? [] : { kind, sentence: seen, side: rival },
  );
}

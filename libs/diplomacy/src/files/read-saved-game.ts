import { type Checked, type ForeignFormat, pass, refuse, type Transcript } from '@annales/engine';
import { listOf } from '@annales/engine/text';
import { z } from 'zod';
import { adjudicate } from '../adjudication/adjudicate';
import type { DisbandRule } from '../adjudication/adjustments';
import type { Result } from '../adjudication/result';
import { isPhase, kindOf, rankOf } from '../board/phase';
import { openingOf, type Position, Situation } from '../board/situation';
import { STANDARD_BOARD } from '../board/standard';
import { evolve } from '../game/evolve';
import type { DiplomacyCommand } from '../game/messages';
import { readOptions } from '../game/options';
import { decidingPowers } from '../game/standing';
import type { Order } from '../orders/order';
import { orderText } from '../orders/write';
import { isObject, keyOf } from './map/entry';
import { readOrderLists, readPosition, writePosition } from './notation';
import { respelt } from './respelt';
import { LISTS, RETREATS, shaped, within } from './shapes';

const MOST_PHASES = 5000;
const BOARD = STANDARD_BOARD;
const POWERS = BOARD.powers.map(({ id }) => id);

const PHASE = respelt(
  z.object({
    name: z.string().trim().toUpperCase(),
    state: respelt(z.object({ units: LISTS, centers: LISTS, retreats: RETREATS.optional() })),
    orders: LISTS.default({}),
  }),
);
const SAVED_GAME = respelt(
  z.object({
    map: z.string().trim().default('standard'),
    phases: listOf(PHASE, z.array(z.unknown()).min(1).max(MOST_PHASES)),
  }),
);

type SavedPhase = z.infer<typeof PHASE>;
type Deed = Transcript<DiplomacyCommand>['orders'][number];

/** The saved games of the public research data sets. Their orders are played again, and must give the same boards. */
export const savedGames: ForeignFormat<DiplomacyCommand> = {
  recognises: (json) => isObject(json) && Object.keys(json).some((name) => keyOf(name) === 'phases'),
  read(json) {
    const file = shaped(SAVED_GAME, json);
    if (!file.ok) return file;
    const { map, phases } = file.value;
    if (!/^standard\b/i.test(map))
      return refuse('unknown-map', `Only the standard map can be imported, not "${map}".`);
    return transcribe(phases);
  },
};

function transcribe([first, ...rest]: readonly SavedPhase[]): Checked<Transcript<DiplomacyCommand>> {
  if (!first) return refuse('malformed', 'The game has no phases.');
  const start = positionIn(first, first.name);
  if (!start.ok) return start;
  const isOpening =
    differenceOf(start.value, openingOf(BOARD)) === undefined && first.name === openingOf(BOARD).phase;
  const options = readOptions({ position: isOpening ? null : writePosition(start.value) });
  if (!options.ok) return options;

  const orders: Deed[] = [];
  let [position, saved] = [start.value, first];
  for (const following of rest) {
    // The file keeps phases in which nothing can be done, and the rules skip them.
    if (saved.name === position.phase) {
      const played = within(saved.name, play(position, saved, following));
      if (!played.ok) return played;
      position = played.value.next;
      orders.push(...played.value.deeds);
    } else if (!isPhase(saved.name) || rankOf(saved.name) > rankOf(position.phase)) {
      return refuse('wrong-phase', `${saved.name}: The phase that comes here is ${position.phase}.`);
    }
    saved = following;
  }
  return pass({ setup: { sides: POWERS, options: options.value }, orders });
}

function play(
  position: Position,
  saved: SavedPhase,
  following: SavedPhase,
): Checked<{ next: Position; deeds: Deed[] }> {
  const recorded = positionIn(following, isPhase(following.name) ? following.name : saved.name);
  if (!recorded.ok) return recorded;
  const read = readOrderLists(BOARD, saved.orders);
  if (!read.ok) return read;

  // Units that were disbanded for want of an order go as the file says that they went.
  const survives = (at: string): boolean => recorded.value.units.some((unit) => unit.at === at);
  const asRecorded: DisbandRule = (_situation, units) =>
    units.toSorted((a, b) => Number(survives(a.at)) - Number(survives(b.at)));
  const situation = new Situation(BOARD, position);
  const { results, next } = adjudicate(situation, read.value.orders, asRecorded);
  const difference = differenceOf(next, recorded.value, next.phase === following.name);
  if (!difference) return pass({ next, deeds: deedsIn(situation, results) });
  const [unread] = read.value.unread;
  const cause = unread === undefined ? '' : ` An order could not be read. ${unread}`;
  return refuse(
    'different-outcome',
    `Its orders do not lead to the board of ${following.name}: ${difference}${cause}`,
  );
}

/** Everyone orders before anyone is ready, since the last to be ready ends the phase. */
function deedsIn(situation: Situation, results: readonly Result[]): Deed[] {
  const rules = {
    missedTurns: 'disorder',
    missingDisbands: 'random',
    retreatSeconds: null,
    winterSeconds: null,
  } as const;
  const data = { board: BOARD, rules, seats: POWERS, position: situation.position };
  const powers = decidingPowers(evolve(undefined, { type: 'GameStarted', data }));
  const ordersOf = (power: string): Order[] =>
    results.filter(({ unit }) => unit.power === power).map(({ order }) => order);
  const given = powers.flatMap((actor): Deed[] => {
    const orders = ordersOf(actor).map((order) => orderText(situation, order));
    return orders.length > 0 ? [{ actor, command: { type: 'GiveOrders', data: { orders } } }] : [];
  });
  return [
    ...given,
    ...powers.map((actor): Deed => ({ actor, command: { type: 'SetReady', data: { ready: true } } })),
  ];
}

/** A star marks a dislodged unit, which `retreats` lists too. */
function positionIn({ name, state }: SavedPhase, phase: string): Checked<Position> {
  const standing = Object.entries(state.units).map(
    ([power, units]) => [power, (units ?? []).filter((unit) => !unit.trim().startsWith('*'))] as const,
  );
  const retreats = kindOf(phase) === 'retreat' ? state.retreats : undefined;
  return within(
    name,
    readPosition(BOARD, { phase, units: Object.fromEntries(standing), centers: state.centers, retreats }),
  );
}

function differenceOf(found: Position, recorded: Position, hasSameCentres = true): string | undefined {
  const [ours, theirs] = [writePosition(found), writePosition(recorded)];
  for (const what of hasSameCentres ? (['units', 'centers'] as const) : (['units'] as const)) {
    for (const { id, name } of BOARD.powers) {
      const [here, there] = [ours, theirs].map(
        (written) => written[what][id.toUpperCase()]?.join(', ') ?? 'none',
      );
      if (here !== there) return `${name} has ${here ?? ''} by the rules, but ${there ?? ''} in the file.`;
    }
  }
  return undefined;
}

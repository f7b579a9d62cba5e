import { diplomacy } from '@annales/diplomacy';
import { type AnyGame, diceFromSeed, type GameCommand, prepareSetup } from '@annales/engine';
import { rome } from '@annales/rome';
import { Recorder, type Script, type ScriptedOrder } from './recorder';

interface Wish {
  readonly rules: AnyGame;
  /** A side that is left out is dealt. */
  readonly sides: readonly (string | undefined)[];
  readonly options: Record<string, unknown>;
  readonly length: number;
}

export const END_TURN = { side: 'romans', type: 'EndTurn', data: {} };
const SET_TAX = { side: 'romans', type: 'SetTax', data: { province: 'latium', level: 'normal' } };

const MOST_TRIES = 30;

const dealt = (count: number): undefined[] => Array.from({ length: count }, () => undefined);

/** No goal is met so early, so that every script is as long as the next. */
const CAMPAIGN = { rules: rome, sides: dealt(4), options: { goal: 'CONQUEST' } };

export function campaigns(count: number, length: number): Script[] {
  return Array.from({ length: count }, (_, index) => record({ ...CAMPAIGN, length }, `rome ${index}`));
}

/**
 * Campaigns with the invasions left out, and the other orders in the same proportions. With no conquests, many of
 * those are no longer legal, and each such gives way to a random order of its type, if there is one to be found.
 */
export function peacefulCampaigns(count: number, length: number): Script[] {
  return campaigns(count, 2 * length).map((war) => {
    const recorder = new Recorder(war);
    for (const order of war.orders.filter(({ type }) => type !== 'Invade')) {
      if (recorder.orders.length < length && !recorder.give(order)) giveAnyLike(order, recorder);
    }
    return recorder.script;
  });
}

function giveAnyLike({ type }: GameCommand, recorder: Recorder): void {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if (recorder.planOf('random').some((command) => command.type === type && recorder.give(command))) return;
  }
}

/** Sixteen factions, of which a person is to play the first, and only end their turns. */
export function worldWars(count: number): Script[] {
  return Array.from({ length: count }, (_, index) =>
    record({ ...CAMPAIGN, sides: dealt(16), length: 0 }, `war ${index}`),
  );
}

/** In a game of the Romans alone, these may come in any order. */
export function peacefulOrder(index: number): ScriptedOrder {
  return index % 10 === 9 ? END_TURN : SET_TAX;
}

/** Nothing is raised or conquered, so the board stays the same size. The orders follow `past` others like them. */
export function longPeace(past: number, length: number): Script {
  const start = record({ ...CAMPAIGN, sides: ['romans'], length: 0 }, 'peace');
  const orders = Array.from({ length: past + length }, (_, index) => peacefulOrder(index));
  return { ...start, past: orders.slice(0, past), orders: orders.slice(past) };
}

export function congresses(count: number, length: number): Script[] {
  const wish = { rules: diplomacy, sides: dealt(7), options: {}, length };
  return Array.from({ length: count }, (_, index) => record(wish, `diplomacy ${index}`));
}

function record({ rules, sides, options, length }: Wish, secret: string): Script {
  const setup = prepareSetup(rules, { sides, options }, diceFromSeed(secret));
  if (!setup.ok) throw new Error(setup.detail);
  const recorder = new Recorder({ rules, setup: setup.value, secret });
  while (recorder.orders.length < length) {
    for (const command of recorder.planOf('normal').slice(0, length - recorder.orders.length)) {
      if (!recorder.give(command)) throw new Error(`A computer's ${command.type} was refused.`);
    }
  }
  return recorder.script;
}

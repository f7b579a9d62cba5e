import { diplomacy } from '@annales/diplomacy';
import {
  type AnyGame,
  diceFromSeed,
  type GameCommand,
  playCommand,
  type Position,
  prepareSetup,
  type Setup,
  startGame,
} from '@annales/engine';
import { rome } from '@annales/rome';

export type ScriptedOrder = GameCommand & { readonly side: string };

/** The orders that computers gave in a game. In a stream with the same secret, they meet the same dice. */
export interface Script {
  readonly rules: AnyGame;
  readonly setup: Setup;
  readonly secret: string;
  /** Those that are in the log already, when the benchmark begins. */
  readonly past?: readonly ScriptedOrder[];
  readonly orders: readonly ScriptedOrder[];
  /** Where the orders leave the game. */
  readonly end: Position;
}

interface Wish {
  readonly rules: AnyGame;
  /** A side that is left out is dealt. */
  readonly sides: readonly (string | undefined)[];
  readonly options: Record<string, unknown>;
  readonly length: number;
  /** The types of command that are never given. */
  readonly without?: readonly string[];
}

export const END_TURN = { side: 'romans', type: 'EndTurn', data: {} };
export const SET_TAX = { side: 'romans', type: 'SetTax', data: { province: 'latium', level: 'normal' } };

const dealt = (count: number): undefined[] => Array.from({ length: count }, () => undefined);

/** No goal is met so early, so that every script is as long as the next. */
const CAMPAIGN = { rules: rome, sides: dealt(4), options: { goal: 'CONQUEST' } };

export function campaigns(count: number, length: number, without?: readonly string[]): Script[] {
  return Array.from({ length: count }, (_, index) =>
    record({ ...CAMPAIGN, length, without }, `rome ${index}`),
  );
}

/** Sixteen factions, of which a person is to play the first, and only end their turns. */
export function worldWars(count: number): Script[] {
  return Array.from({ length: count }, (_, index) =>
    record({ ...CAMPAIGN, sides: dealt(16), length: 0 }, `war ${index}`),
  );
}

/** Nothing is raised or conquered, so the board stays the same size. The orders follow `past` others like them. */
export function longPeace(past: number, length: number): Script {
  const start = record({ ...CAMPAIGN, sides: ['romans'], length: 0 }, 'peace');
  const orders = Array.from({ length: past + length }, (_, index) => (index % 10 === 9 ? END_TURN : SET_TAX));
  return { ...start, past: orders.slice(0, past), orders: orders.slice(past) };
}

export function congresses(count: number, length: number): Script[] {
  const wish = { rules: diplomacy, sides: dealt(7), options: {}, length };
  return Array.from({ length: count }, (_, index) => record(wish, `diplomacy ${index}`));
}

function record({ rules, sides, options, length, without }: Wish, secret: string): Script {
  const dice = diceFromSeed(secret);
  const setup = prepareSetup(rules, { sides, options }, dice);
  if (!setup.ok) throw new Error(setup.detail);
  const orders: ScriptedOrder[] = [];
  let { position } = startGame(rules, setup.value, secret);
  while (orders.length < length) {
    const [side = ''] = rules.waitingOn(position.state);
    const plan =
      rules.computerPlayers.get('normal')?.plan(rules.view(position.state, [side]), side, dice) ?? [];
    const kept = plan.map(({ command }) => command).filter(({ type }) => !without?.includes(type));
    for (const command of (kept.length > 0 ? kept : [rules.pass(position.state)]).slice(
      0,
      length - orders.length,
    )) {
      const played = playCommand(rules, position, { actor: side, command }, secret);
      if (!played.ok) throw new Error(played.detail);
      position = played.value.position;
      orders.push({ side, ...command });
    }
  }
  return { rules, setup: setup.value, secret, orders, end: position };
}

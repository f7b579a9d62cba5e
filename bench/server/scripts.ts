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
  readonly orders: readonly ScriptedOrder[];
  /** Where the orders leave the game. */
  readonly end: Position;
}

interface Wish {
  readonly rules: AnyGame;
  readonly seats: number;
  readonly options: Record<string, unknown>;
  readonly length: number;
  /** A type of command that is never given. */
  readonly without?: string;
}

/** No goal is met so early, so that every script is as long as the next. */
const CAMPAIGN = { rules: rome, seats: 4, options: { goal: 'CONQUEST' } };

export function campaigns(count: number, length: number, without?: string): Script[] {
  return Array.from({ length: count }, (_, index) =>
    record({ ...CAMPAIGN, length, without }, `rome ${index}`),
  );
}

export function congresses(count: number, length: number): Script[] {
  const wish = { rules: diplomacy, seats: 7, options: {}, length };
  return Array.from({ length: count }, (_, index) => record(wish, `diplomacy ${index}`));
}

function record({ rules, seats, options, length, without }: Wish, secret: string): Script {
  const dice = diceFromSeed(secret);
  const setup = prepareSetup(rules, { sides: Array.from({ length: seats }, () => undefined), options }, dice);
  if (!setup.ok) throw new Error(setup.detail);
  const orders: ScriptedOrder[] = [];
  let { position } = startGame(rules, setup.value, secret);
  while (orders.length < length) {
    const [side = ''] = rules.waitingOn(position.state);
    const plan =
      rules.computerPlayers.get('normal')?.plan(rules.view(position.state, [side]), side, dice) ?? [];
    const kept = plan.map(({ command }) => command).filter(({ type }) => type !== without);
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

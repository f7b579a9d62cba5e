import {
  type AnyGame,
  type Dice,
  diceFromSeed,
  type GameCommand,
  playCommand,
  type Position,
  type Setup,
  startGame,
} from '@annales/engine';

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

/** Plays a game in memory, always for the first side that it waits on, and keeps the orders. */
export class Recorder {
  readonly orders: ScriptedOrder[] = [];
  private readonly dice: Dice;
  private position: Position;

  constructor(private readonly game: Pick<Script, 'rules' | 'setup' | 'secret'>) {
    this.dice = diceFromSeed(game.secret);
    this.position = startGame(game.rules, game.setup, game.secret).position;
  }

  get script(): Script {
    return { ...this.game, orders: this.orders, end: this.position };
  }

  planOf(player: string): GameCommand[] {
    const { rules } = this.game;
    const view = rules.view(this.position.state, [this.side]);
    const plan = rules.computerPlayers.get(player)?.plan(view, this.side, this.dice) ?? [];
    return plan.map(({ command }) => command);
  }

  /** False if the rules refuse it. */
  give({ type, data }: GameCommand): boolean {
    const { game, side } = this;
    const played = playCommand(
      game.rules,
      this.position,
      { actor: side, command: { type, data } },
      game.secret,
    );
    if (!played.ok) return false;
    this.position = played.value.position;
    this.orders.push({ side, type, data });
    return true;
  }

  private get side(): string {
    return this.game.rules.waitingOn(this.position.state)[0] ?? '';
  }
}

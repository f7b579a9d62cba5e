import { type Checked, pass, refuse } from '../decision';
import { diceFromSeed } from '../dice/cipher-dice';
import type { AnyGame, ComputerPlayer, GameCommand, Setup, Side } from '../game';
import { prepareSetup } from './setup';
import { playCommand, startGame, type Step } from './steps';

export type AnyComputerPlayer = ComputerPlayer<unknown, GameCommand>;

export interface SelfplayRequest {
  /** A computer player's name for each seat. */
  readonly players: readonly string[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string;
  readonly maxTurns: number;
}

export interface SelfplayStep extends Step {
  /** Why the computer gave the order. The opening has none. */
  readonly reason?: string;
}

export interface Selfplay {
  readonly setup: Setup;
  /** Plays the game as it is read, so that a long one never has to fit in memory. */
  readonly steps: Iterable<SelfplayStep>;
}

export function findComputerPlayer(game: AnyGame, name: string): Checked<AnyComputerPlayer> {
  const player = game.computerPlayers.get(name);
  if (player) return pass(player);
  const known = [...game.computerPlayers.keys()].join(', ');
  return refuse('unknown-player', `There is no computer player "${name}". Choose from: ${known}.`);
}

/** A game between computers, in which the seed deals the sides and settles every roll. */
export function selfplay(game: AnyGame, request: SelfplayRequest): Checked<Selfplay> {
  const players: AnyComputerPlayer[] = [];
  for (const name of request.players) {
    const player = findComputerPlayer(game, name);
    if (!player.ok) return player;
    players.push(player.value);
  }
  const wishes = { sides: players.map(() => undefined), options: request.options };
  const setup = prepareSetup(game, wishes, diceFromSeed(`${request.seed}/sides`));
  if (!setup.ok) return setup;
  const seats = new Map(setup.value.sides.map((side, seat) => [side, players[seat]]));
  return pass({ setup: setup.value, steps: play(game, setup.value, seats, request) });
}

function* play(
  game: AnyGame,
  setup: Setup,
  seats: ReadonlyMap<Side, AnyComputerPlayer | undefined>,
  { seed, maxTurns }: SelfplayRequest,
): Generator<SelfplayStep> {
  const secret = `${seed}/dice`;
  const playersDice = diceFromSeed(`${seed}/players`);
  let step = startGame(game, setup, secret);
  yield step;
  while (!game.outcome(step.position.state) && game.turn(step.position.state) <= maxTurns) {
    const { state } = step.position;
    const [actor = ''] = game.waitingOn(state);
    const moves = seats.get(actor)?.plan(game.view(state, [actor]), actor, playersDice) ?? [];
    if (moves.length === 0) throw new Error(`The game is not over, yet "${actor}" has no order to give.`);
    for (const { command, reason } of moves) {
      const played = playCommand(game, step.position, { actor, command }, secret);
      if (!played.ok)
        throw new Error(`The computer playing ${actor} gave an illegal order: ${played.detail}`);
      step = played.value;
      yield { ...step, reason };
    }
  }
}

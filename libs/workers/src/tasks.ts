import {
  type AnyGame,
  type Checked,
  diceFromSeed,
  findComputerPlayer,
  LOG_FORMAT,
  logOf,
  type Move,
  type Side,
  type LogEntry,
  selfplay,
  type SelfplayRequest,
  type Setup,
} from '@annales/engine';
import { decodeText, parseJson } from '@annales/engine/text';
import { type LogVerdict, verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { chunksOf } from './file-chunks';
import { watchdog } from './watchdog';

/** Players think on a budget of work, in far less time than this. Only one that has hung reaches it. */
const PATIENCE_MS = 20_000;

export interface PlanRequest {
  readonly game: string;
  readonly player: string;
  readonly side: Side;
  readonly view: unknown;
  /** Of the player's own dice. */
  readonly seed: string;
}

export interface PlayedOut {
  readonly setup: Setup;
  /** For each command, its entries, and why it was given. */
  readonly steps: readonly { readonly entries: readonly LogEntry[]; readonly reason?: string }[];
}

export interface Tasks {
  readonly plan: (request: PlanRequest) => readonly Move[];
  readonly playOut: (request: SelfplayRequest & { readonly game: string }) => PlayedOut;
  readonly checkLog: (descriptor: number) => Promise<LogVerdict>;
  /** The log of a game in another program's file. Nothing, unless some game knows the format. */
  readonly convert: (file: Uint8Array) => Checked<string> | undefined;
}

/** What a worker's file exports, for the games that it knows. */
export function tasksFor(games: readonly AnyGame[], patienceMs = PATIENCE_MS): Tasks {
  const withinPatience = watchdog(patienceMs);
  return {
    plan({ game, player, side, view, seed }) {
      const computer = valueOf(findComputerPlayer(valueOf(findGame(game, games)), player));
      return withinPatience(() => computer.plan(view, side, diceFromSeed(seed)));
    },
    playOut({ game, ...request }) {
      const { setup, steps } = valueOf(selfplay(valueOf(findGame(game, games)), request));
      return { setup, steps: Array.from(steps, ({ entries, reason }) => ({ entries, reason })) };
    },
    checkLog: (descriptor) => verifyLog(chunksOf(descriptor), { findGame: (id) => findGame(id, games) }),
    convert(file) {
      const text = decodeText(file);
      if (text.includes(`"${LOG_FORMAT}"`)) return undefined;
      const json = parseJson(text);
      if (!json.ok) return text.trimStart().startsWith('{') ? json : undefined;
      const game = games.find(({ foreignFormat }) => foreignFormat?.recognises(json.value));
      if (!game?.foreignFormat) return undefined;
      const transcript = game.foreignFormat.read(json.value);
      return transcript.ok ? logOf(game, transcript.value) : transcript;
    },
  };
}

function valueOf<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new RangeError(checked.detail);
  return checked.value;
}

import {
  kindOf,
  type Orders,
  orderText,
  type Position,
  situationOf,
  STANDARD_BOARD,
} from '@annales/diplomacy';
import { adjudicateCases } from '@annales/diplomacy/files';
import { poolOf } from '@annales/workers';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playOut } from './play';

const SELF_PLAYED = { games: 20, years: 15 };

export interface MovementPhase {
  readonly position: Position;
  readonly orders: Orders;
  /** By power, the same orders as they were written, one a line. */
  readonly texts: Readonly<Record<string, string>>;
}

export interface Sample {
  /** Where the phases come from. */
  readonly source: string;
  readonly phases: readonly MovementPhase[];
}

interface Request {
  readonly folder: string | undefined;
  readonly seed: string;
}

interface GamesFile {
  readonly cases: readonly {
    readonly steps: readonly { readonly orders: Record<string, string[] | null> }[];
  }[];
}

/** The real games are not ours to include, so they are read from the folder in DIPLOMACY_DATA. */
export async function samplePhases(seed: string): Promise<Sample> {
  const folder = process.env.DIPLOMACY_DATA;
  if (!folder)
    console.error('DIPLOMACY_DATA is not set, so self-played phases are timed instead of the real games.');
  const pool = poolOf<Request, string>(__filename, 'default', 1);
  try {
    const phases = JSON.parse(await pool.run({ folder, seed })) as MovementPhase[];
    return { source: folder ? 'real games' : 'self-played games', phases };
  } finally {
    await pool.destroy();
  }
}

/**
 * Runs on a thread of its own. Gathering keeps thousands of results alive, from which V8 would learn to
 * allocate every later one as long-lived, and so slow the thread that is timed.
 */
export default function gather({ folder, seed }: Request): string {
  return JSON.stringify(folder ? realPhases(join(folder, 'real-games.json')) : selfPlayedPhases(seed));
}

function realPhases(path: string): MovementPhase[] {
  const file = JSON.parse(readFileSync(path, 'utf8')) as GamesFile;
  const games = adjudicateCases(STANDARD_BOARD, file);
  if (!games.ok) throw new Error(`${path}: ${games.detail}`);
  return games.value.flatMap(({ steps }, game) =>
    steps.flatMap(({ phase, orders, situation: { position } }, step) => {
      const written = Object.entries(file.cases[game]?.steps[step]?.orders ?? {});
      const texts = Object.fromEntries(
        written.map(([power, lines]) => [power.toLowerCase(), lines?.join('\n') ?? '']),
      );
      return kindOf(phase) === 'movement' ? [{ position, orders, texts }] : [];
    }),
  );
}

function selfPlayedPhases(seed: string): MovementPhase[] {
  const { games, years } = SELF_PLAYED;
  const phases: MovementPhase[] = [];
  for (let game = 0; game < games; game++) {
    playOut({ seed: `${seed}/${game}`, player: 'easy', others: 'easy', years }, (state, { type }) => {
      if (type !== 'PhaseAdjudicated' || kindOf(state.position.phase) !== 'movement') return;
      const situation = situationOf(state);
      const texts = Object.entries(state.orders).map(
        ([power, orders = []]) =>
          [power, orders.map((order) => orderText(situation, order)).join('\n')] as const,
      );
      phases.push({ position: state.position, orders: state.orders, texts: Object.fromEntries(texts) });
    });
  }
  return phases;
}

import type { Board } from '@annales/diplomacy';

/** Stands for the player of a power that has no seat. */
export const NOBODY = 'nobody';
export const FEWEST_PLAYERS = 2;

export interface Lineup {
  /** `me`, `open`, a computer's name or `nobody`, for each power in turn. */
  readonly players: readonly string[];
  readonly powers: 'dealt' | 'chosen';
}

export function playersIn({ players }: Lineup): string[] {
  return players.filter((player) => player !== NOBODY);
}

/** Gives the board's first powers the players that there are, and newcomers like the last of them. */
export function resized(lineup: Lineup, { powers }: Board, count = powers.length): Lineup {
  const seated = playersIn(lineup);
  const players = powers.map((_, index) =>
    index < count ? (seated[index] ?? seated.at(-1) ?? 'open') : NOBODY,
  );
  return { ...lineup, players };
}

export function seatsOf({ players, powers }: Lineup, board: Board): { player: string; side?: string }[] {
  return players
    .map((player, index) => ({ player, side: powers === 'chosen' ? board.powers[index]?.id : undefined }))
    .filter(({ player }) => player !== NOBODY);
}

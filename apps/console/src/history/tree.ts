import type { GameTree, Save, TreeGame } from '@annales/client';

export interface Bough {
  readonly game: TreeGame;
  /** Its saves and the games that went on from it, in the order of its log. */
  readonly shoots: readonly (Bough | Save)[];
}

/** A game whose parent is out of sight is a root. */
export function boughsOf({ games, saves }: GameTree): Bough[] {
  function grow(game: TreeGame): Bough {
    const children = games.filter(({ origin }) => origin?.id === game.id).map(grow);
    const shoots = [...saves.filter(({ gameId }) => gameId === game.id), ...children];
    return { game, shoots: shoots.sort((a, b) => versionOf(a) - versionOf(b)) };
  }
  const ids = new Set(games.map(({ id }) => id));
  return games.filter(({ origin }) => !origin || !ids.has(origin.id)).map(grow);
}

export function isBough(shoot: Bough | Save): shoot is Bough {
  return 'shoots' in shoot;
}

function versionOf(shoot: Bough | Save): number {
  return isBough(shoot) ? (shoot.game.origin?.version ?? 0) : shoot.version;
}

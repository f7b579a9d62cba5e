export const IMPORT_PATH = '/import';

export function gamePath(gameId: string): string {
  return `/games/${encodeURIComponent(gameId)}`;
}

/** At its latest moment, unless a version is given. */
export function replayPath(gameId: string, version?: number): string {
  return `${gamePath(gameId)}/replay${version === undefined ? '' : `?at=${version}`}`;
}

export function samplePath(game: string): string {
  return `/samples/${game}`;
}

export function historyPath(gameId: string): string {
  return `${gamePath(gameId)}/history`;
}

export function logPath(gameId: string): string {
  return `${gamePath(gameId)}/log`;
}

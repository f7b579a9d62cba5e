export const ARENA_PATH = '/arena';
export const BATTLES_PATH = `${ARENA_PATH}/battles`;
export const SERIES_PATH = `${ARENA_PATH}/series`;
export const EDITOR_PATH = `${ARENA_PATH}/editor`;
export const CONTEST_PATH = `${ARENA_PATH}/contest`;

export function battlePath(battleId: string): string {
  return `${BATTLES_PATH}/${encodeURIComponent(battleId)}`;
}

export function seriesPath(seriesId: string): string {
  return `${SERIES_PATH}/${encodeURIComponent(seriesId)}`;
}

export function linePath(line: number): string {
  return `${EDITOR_PATH}?line=${line}`;
}

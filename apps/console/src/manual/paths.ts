export const MANUAL_PATH = '/manual';

/** @param page is the name of a file in `docs`, without its ending. */
export function manualPath(page: string): string {
  return `${MANUAL_PATH}/${page}`;
}

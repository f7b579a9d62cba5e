export const TOURNAMENTS_PATH = '/tournaments';
export const NEW_TOURNAMENT_PATH = '/tournaments/new';

export function tournamentPath(id: string): string {
  return `${TOURNAMENTS_PATH}/${id}`;
}

export const EMPTY = 0;
export const RED_TEAM = 1;
export const BLUE_TEAM = 2;
export const OBSTACLE = 3;
export const OUT_OF_BOUNDS = 4;

export interface Place {
  readonly row: number;
  readonly col: number;
}

export function opposing(team: number): number {
  return team === RED_TEAM ? BLUE_TEAM : RED_TEAM;
}

import type { ByTeam, Field, Team } from '@annales/arena';

export interface Look {
  readonly name: string;
  /** Any colour that a canvas knows, so not a token. Ivory must show on it. */
  readonly colour: string;
  /** More about a soldier, for whoever picks it. */
  readonly note?: string;
}

export interface Looks {
  readonly sides?: Partial<ByTeam<Partial<Look>>>;
  /** By soldier's id. What it leaves out comes from the soldier's side. */
  readonly soldier?: (id: number) => Partial<Look> | undefined;
  /** What one piece is called, if not a soldier. */
  readonly noun?: string;
}

export const TEAM_LOOKS: ByTeam<Look> = {
  red: { name: 'Red', colour: '#a12b1d' },
  blue: { name: 'Blue', colour: '#27558c' },
};

export interface Member extends Look {
  readonly id: number;
  readonly team: Team;
}

export interface Cast {
  readonly sides: ByTeam<Look>;
  /** By id. */
  readonly soldiers: readonly Member[];
  readonly noun: string;
}

/** Unless it is named, a soldier is known by its team and its number in it, as "Red 12". */
export function castOf(field: Field, looks: Looks = {}): Cast {
  const sides = {
    red: { ...TEAM_LOOKS.red, ...looks.sides?.red },
    blue: { ...TEAM_LOOKS.blue, ...looks.sides?.blue },
  };
  const counted = { red: 0, blue: 0 };
  const soldiers = field.soldiers.map(({ team }, id) => {
    const name = `${TEAM_LOOKS[team].name} ${++counted[team]}`;
    return { id, team, name, colour: sides[team].colour, ...looks.soldier?.(id) };
  });
  return { sides, soldiers, noun: looks.noun ?? 'soldier' };
}

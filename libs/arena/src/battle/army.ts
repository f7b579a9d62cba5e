export const TEAMS = ['red', 'blue'] as const;
export type Team = (typeof TEAMS)[number];
export type ByTeam<Value> = Readonly<Record<Team, Value>>;

export const BUILT_IN_MINDS = ['easy', 'medium', 'smart'] as const;
export type BuiltInMind = (typeof BUILT_IN_MINDS)[number];

/** Positive whole numbers. Only a class's own are bound by `ATTRIBUTES`. */
export interface Attributes {
  readonly health: number;
  readonly armour: number;
  readonly strength: number;
  readonly skill: number;
}

/** All that a log knows of a class. The name and the source of a `custom` one are its author's, and stay out. */
export interface Army {
  readonly mind: BuiltInMind | 'custom';
  readonly attributes: Attributes;
}

export function enemyOf(team: Team): Team {
  return team === 'red' ? 'blue' : 'red';
}

export function byTeam<Value>(valueFor: (team: Team) => Value): Record<Team, Value> {
  return { red: valueFor('red'), blue: valueFor('blue') };
}

export function isBuiltIn(name: string): name is BuiltInMind {
  return BUILT_IN_MINDS.some((mind) => mind === name);
}

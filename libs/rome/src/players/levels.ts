/** What a player knows how to do. No level gets gold, sight or luck that a person would not. */
export interface Level {
  /** The least chance at which it will fight, before its temperament has a say. */
  readonly leastChance: number;
  /** Joins the armies of several provinces for one invasion. */
  readonly gathers: boolean;
  /** How much it makes of what its rivals could do next turn, from 0 to 1. */
  readonly foresight: number;
  /** Knows which troops beat which and where the enemy is thin, and fights a doubtful battle in its head first. */
  readonly studiesEnemy: boolean;
  /** Calls on troops that need rest, where an invasion is worth it. */
  readonly sendsWounded: boolean;
  /** Compares what troops cost with what they can do. */
  readonly bargains: boolean;
  /** How fast a type of unit loses its appeal as it fills the army. */
  readonly variety: number;
  /** Where it dares to levy very high tax, which costs morale. One that never does keeps to normal tax. */
  readonly squeezes: 'nowhere' | 'inland' | 'wherever-safe';
}

export const LEVELS = {
  easy: {
    leastChance: 0.75,
    gathers: false,
    foresight: 0.3,
    studiesEnemy: false,
    sendsWounded: false,
    bargains: false,
    variety: 4,
    squeezes: 'nowhere',
  },
  normal: {
    leastChance: 0.62,
    gathers: true,
    foresight: 0.8,
    studiesEnemy: false,
    sendsWounded: false,
    bargains: true,
    variety: 0.5,
    squeezes: 'inland',
  },
  hard: {
    leastChance: 0.52,
    gathers: true,
    foresight: 1,
    studiesEnemy: true,
    sendsWounded: true,
    bargains: true,
    variety: 0.1,
    squeezes: 'wherever-safe',
  },
} as const satisfies Record<string, Level>;

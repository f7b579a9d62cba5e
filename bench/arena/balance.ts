import {
  type Attributes,
  BUILT_IN_CLASSES,
  builtInArmy,
  type BuiltInMind,
  fightOut,
  type Team,
  TEAMS,
  USUAL_SETTINGS,
} from '@annales/arena';
import type { Comparison } from '../benchmark';
import { shareOf, type Target } from '../share';
import { duelOf, type Entrant } from './duel';

const BATTLES = 200;
const BUILD_BATTLES = 50;
const BALANCED: Attributes = { health: 25, armour: 25, strength: 25, skill: 25 };
const FEEBLE: Attributes = { health: 1, armour: 1, strength: 1, skill: 1 };
const NAMES = ['health', 'armour', 'strength', 'skill'] as const;

export function measureBalance(seed: string): Comparison[] {
  const smartBuild = builtInArmy('smart').attributes;
  return [
    ...TEAMS.map((team) => ladderStep('smart', 'medium', team, seed)),
    ...TEAMS.map((team) => ladderStep('medium', 'easy', team, seed)),
    winsOf(
      'smart against medium with smart’s attributes',
      entrant('smart'),
      entrant('medium', smartBuild),
      seed,
      {
        atLeast: 0.85,
      },
    ),
    ...(['medium', 'smart'] as const).flatMap((mind) => NAMES.map((name) => extremeBuild(mind, name, seed))),
    ...NAMES.map((name) => handicap(name, seed)),
  ];
}

function entrant(mind: BuiltInMind, attributes = builtInArmy(mind).attributes): Entrant {
  return { soldier: BUILT_IN_CLASSES[mind], attributes };
}

function ladderStep(better: BuiltInMind, worse: BuiltInMind, team: Team, seed: string): Comparison {
  const wins = Array.from({ length: BATTLES }, (_, index) =>
    doesWin(entrant(better), entrant(worse), team, `${seed}/${team}/${index}`),
  );
  return shareOf(`wins of ${better}, as ${team}, against ${worse}`, wins, Boolean, { atLeast: 0.85 });
}

function extremeBuild(mind: BuiltInMind, name: keyof Attributes, seed: string): Comparison {
  const title = `${mind} with 97 ${name} against ${mind} with 25 of each`;
  return winsOf(title, entrant(mind, { ...FEEBLE, [name]: 97 }), entrant(mind, BALANCED), seed, {
    atMost: 0,
  });
}

/** An attribute that did not matter would leave this at a half. */
function handicap(name: keyof Attributes, seed: string): Comparison {
  const title = `medium with 10 less ${name} against medium`;
  return winsOf(title, entrant('medium', { ...BALANCED, [name]: 15 }), entrant('medium'), seed, {
    atMost: 0.25,
  });
}

/** The subject is red and blue by turns. */
function winsOf(title: string, subject: Entrant, rival: Entrant, seed: string, target: Target): Comparison {
  const wins = Array.from({ length: BUILD_BATTLES }, (_, index) =>
    TEAMS.map((team) => doesWin(subject, rival, team, `${seed}/${team}/${index}`)),
  );
  return shareOf(`wins of ${title}`, wins.flat(), Boolean, target);
}

function doesWin(subject: Entrant, rival: Entrant, team: Team, seed: string): boolean {
  const entrants = team === 'red' ? { red: subject, blue: rival } : { red: rival, blue: subject };
  const { battle, minds } = duelOf(entrants, USUAL_SETTINGS, seed);
  return fightOut(battle, minds).winner === team;
}

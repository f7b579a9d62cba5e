import { race } from '@annales/engine/testing';

const move = (type: string) => ({ command: { type, data: {} }, reason: `${type}, of course.` });

const PLAYERS = {
  stepper: () => [move('Whisper'), move('Step')],
  /** Takes two plans over a turn. The worker holds it up between them. */
  dawdler: ({ whispering }) => [move(whispering ? 'Step' : 'Whisper')],
  thrower() {
    throw new Error('I am confused.');
  },
  mute: () => [],
  absent: () => undefined,
  hanger() {
    for (;;);
  },
  babbler: () => [move('Whisper'), move('Fly')],
  chatterer: () => [move('Whisper')],
  /** Its second step is out of turn. */
  cheat: () => [move('Step'), move('Step')],
};

/** The toy race, with views that name their viewer, computers that fail, and loads that start a won race again. */
const openRace = {
  ...race,
  computerPlayers: new Map([
    ...race.computerPlayers,
    ...Object.entries(PLAYERS).map(([name, plan]) => [name, { plan }]),
  ]),
  view: (state, viewer) => ({ ...state, viewer }),
  resume: (state) => (race.outcome(state) ? race.start({ sides: state.sides, options: state }) : []),
  /** The tortoise never counts as a contender. */
  inPlay: (state) => state.sides.filter((side) => side !== 'tortoise'),
};

const foggyRace = { ...openRace, id: 'foggy-race', hasSecrets: () => true };

/** Opens in the last turn that computers play by themselves. */
const lateRace = { ...openRace, id: 'late-race', turn: (state) => race.turn(state) + 998 };

export const RACES = [openRace, foggyRace, lateRace];

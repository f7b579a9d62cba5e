import { accept, pass, refuse } from '../decision';
import type { Game } from '../game';

export interface Race {
  sides: readonly string[];
  moves: number;
  scores: Record<string, number>;
  finish: number;
  /** Until the next move. */
  whispering: boolean;
}
type Command = { type: 'Roll' | 'Step' | 'Whisper'; data: object };
type Event =
  | { type: 'RaceStarted'; data: { sides: readonly string[]; finish: number } }
  | { type: 'Advanced'; data: { side: string; by: number } }
  | { type: 'Whispered'; data: { side: string } };

const mover = (state: Race) => state.sides[state.moves % state.sides.length];
const winners = (state: Race) => state.sides.filter((side) => state.scores[side] >= state.finish);

/** The smallest game with turns, dice, a secret and an end: step one square, or roll for one to six. */
export const race: Game<Race, Command, Event, Race, { finish: number }> = {
  id: 'race',
  rulesVersion: 1,
  stateVersion: 1,
  upcasters: {},
  sides: ['hare', 'tortoise', 'fox'],
  computerPlayers: new Map([
    ['roller', { plan: () => [{ command: { type: 'Roll', data: {} }, reason: 'It is faster.' }] }],
  ]),
  pass: () => ({ type: 'Step', data: {} }),
  standIn: 'roller',
  usualTurnSeconds: null,
  readOptions: ({ finish = 20 }) =>
    typeof finish === 'number' ? pass({ finish }) : refuse('bad-option', 'The finish is a number.'),
  start: ({ sides, options }) => [{ type: 'RaceStarted', data: { sides, finish: options.finish } }],
  isWellFormed: ({ type }) => ['Roll', 'Step', 'Whisper'].includes(type),
  decide(state, side, command, dice) {
    if (command.type === 'Whisper') return accept({ type: 'Whispered', data: { side } });
    if (side !== mover(state)) return refuse('not-your-turn', 'Wait for your turn.');
    return accept({ type: 'Advanced', data: { side, by: command.type === 'Roll' ? dice.below(6) + 1 : 1 } });
  },
  timeUp: (state) => [{ type: 'Advanced', data: { side: mover(state), by: 0 } }],
  resume: () => [],
  evolve(state, { type, data }) {
    if (type === 'RaceStarted') {
      return {
        ...data,
        moves: 0,
        whispering: false,
        scores: Object.fromEntries(data.sides.map((side) => [side, 0])),
      };
    }
    if (type === 'Whispered') return { ...state, whispering: true };
    const scores = { ...state.scores, [data.side]: state.scores[data.side] + data.by };
    return { ...state, moves: state.moves + 1, whispering: false, scores };
  },
  view: (state) => state,
  reveal: (_after, event, viewer) =>
    event.type !== 'Whispered' || viewer.includes(event.data.side) ? event : undefined,
  hasSecrets: (state) => state.whispering,
  isFinal: (event) => event.type === 'Advanced',
  figures: (state) => state.sides.map((side) => ({ side, figures: { squares: state.scores[side] } })),
  isChatOpen: (state) => !state.whispering,
  waitingOn: (state) => (winners(state).length > 0 ? [] : [mover(state)]),
  inPlay: (state) => state.sides,
  phase: (state) => `move-${state.moves}`,
  turn: (state) => Math.floor(state.moves / state.sides.length) + 1,
  outcome: (state) => (winners(state).length > 0 ? { winners: winners(state) } : undefined),
};

import { type ArenaEvent, type ArenaState, type Ending, evolve, type Round } from '@annales/arena';
import { type Turn, turnsOf } from '@annales/arena';

const KEYFRAME_EVERY = 20;
const RECENT_KEPT = 3 * KEYFRAME_EVERY;

/** A recorded battle that can be opened at any round. It keeps only some of the states: the largest have thousands. */
export class Reel {
  readonly opening: ArenaState;
  readonly ending: Ending | null;
  private readonly rounds: Round[];
  private readonly keyframes = new Map<number, ArenaState>();
  private readonly recent = new Map<number, ArenaState>();

  constructor(events: readonly ArenaEvent[]) {
    this.rounds = events.flatMap((event) => (event.type === 'RoundFought' ? [event.data] : []));
    let state: ArenaState | undefined;
    for (const event of events) {
      state = evolve(state, event);
      if (state.round % KEYFRAME_EVERY === 0) this.keyframes.set(state.round, state);
    }
    const opening = this.keyframes.get(0);
    if (!state || !opening) throw new RangeError('A battle begins with its field.');
    this.opening = opening;
    this.ending = state.ending;
  }

  get last(): number {
    return this.rounds.length;
  }

  /** At the end of a round. Round 0 is before the first turn. */
  stateAt(round: number): ArenaState {
    const known = this.keyframes.get(round) ?? this.recent.get(round);
    if (known) return known;
    const data = this.rounds[round - 1];
    if (!data) throw new RangeError(`This battle has no round ${round}.`);
    const state = evolve(this.stateAt(round - 1), { type: 'RoundFought', data });
    this.recent.set(round, state);
    const [oldest = round] = this.recent.keys();
    if (this.recent.size > RECENT_KEPT) this.recent.delete(oldest);
    return state;
  }

  turnsIn(round: number): Turn[] {
    const data = this.rounds[round - 1];
    return data ? turnsOf(this.stateAt(round - 1), data) : [];
  }

  /** Undefined for a soldier that survives. */
  roundOfFall(soldier: number): number | undefined {
    const isDown = (round: number): boolean => this.stateAt(round).health[soldier] === 0;
    if (!isDown(this.last)) return undefined;
    let round = 0;
    while (round + KEYFRAME_EVERY < this.last && !isDown(round + KEYFRAME_EVERY)) round += KEYFRAME_EVERY;
    while (!isDown(round)) round++;
    return round;
  }
}

import { type Dice, shuffle } from '@annales/engine';
import { adjudicate } from '../adjudication/adjudicate';
import { byDistance, type DisbandRule } from '../adjudication/adjustments';
import { isAutumn } from '../board/phase';
import { adjudicateWithPowerUps } from '../extras/power-ups/adjudicate';
import { evolve } from './evolve';
import type { DiplomacyEvent } from './messages';
import { activePowers, awaitedPowers, centreCount, situationOf, unitCount } from './standing';
import type { DiplomacyState } from './state';

/** The events of one command so far, and all that follows from them by itself. */
export class Course {
  readonly events: DiplomacyEvent[] = [];

  /** With no dice, missing disbands go by distance. */
  constructor(
    private state: DiplomacyState,
    private readonly dice?: Dice,
  ) {}

  add(...events: DiplomacyEvent[]): this {
    this.events.push(...events);
    this.state = events.reduce(evolve, this.state);
    return this;
  }

  /** Goes on until the game is over, or somebody has something to decide. */
  settle(): this {
    while (!this.state.outcome) {
      const ending = agreedEnd(this.state);
      if (ending) this.add(ending);
      else if (awaitedPowers(this.state).length === 0) this.endPhase();
      else break;
    }
    return this;
  }

  endPhase(): this {
    const { position, orders, board, rules } = this.state;
    const adjudication = rules.powerUps
      ? adjudicateWithPowerUps(this.state, this.disbandRule())
      : adjudicate(situationOf(this.state), orders, this.disbandRule());
    this.add({ type: 'PhaseAdjudicated', data: { phase: position.phase, ...adjudication } });
    if (!isAutumn(position.phase) || isAutumn(adjudication.next.phase)) return this;
    const victor = board.powers.find(({ id }) => centreCount(this.state, id) >= board.centresToWin);
    return victor ? this.add({ type: 'GameEnded', data: { how: 'victory', winners: [victor.id] } }) : this;
  }

  private disbandRule(): DisbandRule {
    const { dice } = this;
    if (!dice || this.state.rules.missingDisbands === 'distance') return byDistance;
    return (_situation, units) => shuffle(dice, units);
  }
}

function agreedEnd(state: DiplomacyState): DiplomacyEvent | undefined {
  const voters = activePowers(state);
  const winners = voters.filter((power) => unitCount(state, power) > 0);
  // With no unit left to order and none that can be built, no phase would ever wait for anyone.
  if (voters.every((power) => isHelpless(state, power)))
    return { type: 'GameEnded', data: { how: 'abandoned', winners: [] } };
  if (voters.some((power) => !state.drawVotes.includes(power))) return undefined;
  return { type: 'GameEnded', data: { how: 'draw', winners } };
}

function isHelpless(state: DiplomacyState, power: string): boolean {
  return unitCount(state, power) === 0 && situationOf(state).buildSitesOf(power).length === 0;
}

import type { Action } from '../api/actions';
import { byTeam } from '../battle/army';
import type { Combatant, Witness } from '../battle/battle';
import type { Blow } from '../battle/blow';
import { type ViolationCount, violationOf } from '../battle/violations';
import type { Round } from './messages';

/** Writes a battle down as rounds, and counts its turns and violations. */
export class Recorder implements Witness {
  readonly rounds: Round[] = [];
  readonly turns = byTeam(() => 0);
  private readonly counts = new Map<string, ViolationCount>();
  private actions: Action[] = [];
  private blows: Blow[] = [];

  get violations(): ViolationCount[] {
    return [...this.counts.values()];
  }

  turnTaken({ side: team }: Combatant, action: Action, blow?: Blow): void {
    this.turns[team]++;
    this.actions.push(action);
    if (blow) this.blows.push(blow);
    const rule = violationOf(action);
    if (rule)
      this.counts.set(team + rule, { team, rule, count: (this.counts.get(team + rule)?.count ?? 0) + 1 });
  }

  roundEnded(round: number): void {
    const rolls = this.blows.map(({ roll }) => roll);
    const damage = this.blows.map((blow) => blow.damage);
    this.rounds.push({ round, actions: this.actions.join(''), rolls, damage });
    this.actions = [];
    this.blows = [];
  }
}

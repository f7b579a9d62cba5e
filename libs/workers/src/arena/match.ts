import {
  type Battle,
  battleFrom,
  type BattleResult,
  builtInMind,
  type ByTeam,
  byTeam,
  type Combatant,
  fieldFrom,
  type Forfeit,
  luckFrom,
  type Mind,
  type PlayedBattle,
  Recorder,
  type Remark,
  RULE_TEXTS,
  takeTurn,
  type Team,
  TEAM_CODES,
} from '@annales/arena';
import type { Enlisted } from './enlist';
import type { Page } from './guest/notebook';
import type { BattleRequest } from './requests';
import { Runaway } from './sandbox/interpreter';
import type { Patience } from './sandbox/patience';
import type { Sandbox } from './sandbox/sandbox';

/** One battle between two enlisted armies, with all that their code says along the way. */
export class Match {
  private readonly witness = new Recorder();
  private readonly battle: Battle;
  private readonly remarks: Remark[] = [];
  private readonly remarksDropped = byTeam(() => 0);
  private forfeit: { readonly team: Team; readonly rule: Forfeit } | undefined;

  constructor(
    private readonly request: BattleRequest,
    private readonly sides: ByTeam<Enlisted>,
  ) {
    const { seed, settings } = request;
    const armies = byTeam((team) => sides[team].army);
    this.battle = battleFrom(seed, armies, { field: fieldFrom(seed, settings), witness: this.witness });
  }

  play(patience: Patience): PlayedBattle {
    const { battle, remarks, remarksDropped } = this;
    const minds = byTeam((team) => this.mindFor(team));
    try {
      patience.watchEach(
        () => takeTurn(battle, minds),
        () => battle.ending !== null,
      );
    } catch (error) {
      if (!(error instanceof Runaway)) throw error;
      this.giveUp(error);
    }
    const rounds = this.witness.rounds.map(({ actions }) => actions);
    const recording = { rounds, forfeit: this.forfeit?.rule ?? null };
    const armies = byTeam((team) => this.sides[team].army);
    const thinkingMs = byTeam((team) => this.sandboxOf(team)?.thinkingMs ?? 0);
    return { armies, recording, result: this.result(), remarks, remarksDropped, thinkingMs };
  }

  private mindFor(team: Team): Mind {
    const { seed, settings } = this.request;
    const { runner } = this.sides[team];
    if (typeof runner === 'string') return builtInMind(runner, this.battle, seed, team);
    runner.deploy({
      rows: settings.rows,
      cols: settings.cols,
      team: TEAM_CODES[team],
      seed: luckFrom(seed, team),
    });
    this.battle.keepInformed(runner);
    return (soldier) => runner.takeTurn(soldier, (page) => this.hear(soldier, page));
  }

  private hear({ id: soldier, side: team }: Combatant, { notes, dropped }: Page): void {
    this.remarks.push(...notes.map((note) => ({ round: this.battle.round, soldier, team, ...note })));
    this.remarksDropped[team] += dropped;
  }

  private giveUp({ reason, line }: Runaway): void {
    const soldier = this.battle.next;
    this.hear(soldier, { notes: [{ kind: 'error', text: RULE_TEXTS[reason], line }], dropped: 0 });
    this.forfeit = { team: soldier.side, rule: reason };
    this.battle.forfeit(reason);
  }

  private result(): BattleResult {
    const { battle, witness, forfeit } = this;
    if (!battle.ending) throw new RangeError('The battle is not over.');
    return {
      seed: this.request.seed,
      ...battle.ending,
      rounds: witness.rounds.length,
      survivors: byTeam((team) => battle.survivors(team)),
      violations: [...witness.violations, ...(forfeit ? [{ ...forfeit, count: 1 }] : [])],
      turns: witness.turns,
      steps: byTeam((team) => this.sandboxOf(team)?.steps ?? null),
    };
  }

  private sandboxOf(team: Team): Sandbox | undefined {
    const { runner } = this.sides[team];
    return typeof runner === 'string' ? undefined : runner;
  }
}

import type { MessageOf } from '@annales/engine';
import type { Army, ByTeam, Team } from '../battle/army';
import type { Ending } from '../battle/ending';
import type { Rules } from '../battle/rules';
import type { Forfeit } from '../battle/violations';
import type { Field } from '../field/field';

/** What the soldiers chose to do. With the seed and the attributes, it is the whole battle. */
export interface Recording {
  /** For each round, one `Action` character for each soldier that was alive at its turn. */
  readonly rounds: readonly string[];
  /** Why the soldier whose turn came next lost its army the battle. */
  readonly forfeit: Forfeit | null;
}

export interface ArenaOrders {
  /** Each side names its army, once. */
  Muster: Army;
  /** Either side gives it, for both. It proves what was done, but not which code chose to do it. */
  Fight: Recording;
  /** Ends a battle that will never be fought, as a draw. */
  CallOff: Record<string, never>;
}

/** `turnsOf` spells it out, soldier by soldier. */
export interface Round {
  readonly round: number;
  /** As in a recording. The last round stops at the turn that ended the battle. */
  readonly actions: string;
  /** For each attack in turn, its roll to hit. */
  readonly rolls: readonly number[];
  /** For each attack in turn, the damage done: 0 for a miss. */
  readonly damage: readonly number[];
}

export interface ArenaEvents {
  FieldLaid: {
    readonly seed: string;
    readonly field: Field;
    readonly rules: Rules;
    /** Only where another game borrows the field: each soldier's own kind, by id, in place of any muster. */
    readonly individuals?: readonly Army[];
  };
  ArmyMustered: { readonly team: Team; readonly army: Army };
  RoundFought: Round;
  BattleEnded: Ending;
}

export type ArenaCommand = MessageOf<ArenaOrders>;
export type ArenaEvent = MessageOf<ArenaEvents>;

/** The three orders that take a game started with the battle's settings and seed to its end. */
export function ordersFor(battle: {
  readonly armies: ByTeam<Army>;
  readonly recording: Recording;
}): { readonly actor: Team; readonly command: ArenaCommand }[] {
  return [
    { actor: 'red', command: { type: 'Muster', data: battle.armies.red } },
    { actor: 'blue', command: { type: 'Muster', data: battle.armies.blue } },
    { actor: 'red', command: { type: 'Fight', data: battle.recording } },
  ];
}

import type { Result, Verdict } from '../adjudication/result';
import type { Board } from '../board/board';
import { kindOf } from '../board/phase';
import { type Position, Situation } from '../board/situation';
import type { DiplomacyEvent } from '../game/messages';
import { orderText, unitText } from '../orders/write';
import { writePosition } from './notation';

const RULES = ['NO_PRESS', 'POWER_CHOICE'];

const REMARKS: Readonly<Record<Verdict, readonly string[]>> = {
  succeeded: [],
  bounced: ['bounce'],
  'own-unit': ['bounce'],
  'no-convoy': ['no convoy'],
  disrupted: ['no convoy'],
  paradox: ['no convoy'],
  barred: ['void'],
  cut: ['cut'],
  unmatched: ['void'],
  overrun: [],
  unordered: ['disband'],
};

/** A game in the saved-game JSON of the public research data sets. It holds no order that is not yet adjudicated. */
export class SavedGameWriter {
  private readonly phases: object[] = [];
  private situation?: Situation;
  private isOver = false;

  constructor(private readonly id: string) {}

  add({ type, data }: DiplomacyEvent): void {
    if (type === 'GameStarted') this.situation = new Situation(data.board, data.position);
    if (type === 'GameEnded' || type === 'PlayResumed') this.isOver = type === 'GameEnded';
    if (type !== 'PhaseAdjudicated' || !this.situation) return;
    this.phases.push(this.phaseOf(this.situation, data.phase, data.results));
    this.situation = new Situation(this.situation.board, data.next);
  }

  finish(): object {
    if (!this.situation) throw new RangeError('The game has not started.');
    const last = this.phaseOf(this.situation, this.isOver ? 'COMPLETED' : this.situation.position.phase);
    return { id: this.id, map: this.situation.board.id, rules: RULES, phases: [...this.phases, last] };
  }

  private phaseOf(situation: Situation, name: string, results?: readonly Result[]): object {
    const ordersOf = (power: string): string[] | null =>
      results?.filter(({ unit }) => unit.power === power).map(({ order }) => orderText(situation, order)) ??
      null;
    return {
      name,
      state: { ...stateOf(situation), name, game_id: this.id },
      orders: byPower(situation.board, ordersOf),
      results: Object.fromEntries(
        (results ?? []).map((result) => [unitText(result.unit.kind, result.unit.at), remarksOn(result)]),
      ),
      messages: [],
    };
  }
}

function remarksOn({ verdict, order, dislodged }: Result): string[] {
  const isLost = order.type === 'retreat' && verdict === 'bounced';
  return [...REMARKS[verdict], ...(dislodged ? ['dislodged'] : []), ...(isLost ? ['disband'] : [])];
}

function stateOf(situation: Situation): object {
  const { board, position, geography } = situation;
  const { units, centers, retreats } = writePosition(position);
  const ids = (areas: readonly { readonly id: string }[]): string[] => areas.map(({ id }) => id);
  const occupied = (power: string): string[] =>
    ids(situation.unitsOf(power).map(({ at }) => geography.area(at)));
  const starred = (key: string): string[] => Object.keys(retreats[key] ?? {}).map((unit) => `*${unit}`);
  return {
    timestamp: 0,
    note: '',
    units: byPower(board, (_power, key) => [...(units[key] ?? []), ...starred(key)]),
    retreats: byPower(board, (_power, key) => retreats[key] ?? {}),
    centers: byPower(board, (_power, key) => centers[key] ?? []),
    homes: byPower(board, (power) => ids(geography.areas.filter(({ home }) => home === power))),
    influence: byPower(board, (power, key) =>
      [...new Set([...(centers[key] ?? []), ...occupied(power)])].sort(),
    ),
    civil_disorder: byPower(board, () => 0),
    builds: byPower(board, (power) => buildsOf(situation, position, power)),
    map: board.id,
    rules: RULES,
  };
}

function buildsOf(situation: Situation, { phase }: Position, power: string): object {
  const count = kindOf(phase) === 'adjustment' ? situation.adjustmentOf(power) : 0;
  return { count, homes: count > 0 ? situation.buildSitesOf(power).map(({ id }) => id) : [] };
}

function byPower<Value>(
  { powers }: Board,
  valueOf: (power: string, key: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(powers.map(({ id }) => [id.toUpperCase(), valueOf(id, id.toUpperCase())]));
}

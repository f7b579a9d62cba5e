import type { Board, Place, Unit } from '../board/board';
import { Geography } from '../board/geography';
import type { Order } from '../orders/order';
import type { Clash, Result } from './result';

/** Lost supports are the cause of a defeat only if they would have made up the `shortfall`. */
function blame(losses: readonly string[], shortfall: number): string {
  if (losses.length === 0) return '';
  const told = losses.join(' and ');
  return losses.length >= shortfall ? `, because ${told}` : `. ${told}, but it would have failed anyway`;
}

/** Puts the results of one phase into words, from what the adjudicator recorded. */
export class Reasons {
  private readonly geography: Geography;

  /** @param reader is the power to address as "you". */
  constructor(
    board: Board,
    private readonly results: readonly Result[],
    private readonly reader?: string,
  ) {
    this.geography = Geography.of(board);
  }

  /** "Army Munich supports Paris to Burgundy" */
  order({ unit, order }: Pick<Result, 'unit' | 'order'>): string {
    const who = `${unit.kind === 'army' ? 'Army' : 'Fleet'} ${this.name(unit.at)}`;
    return order.type === 'build'
      ? `Build ${who.replace(/^./, (letter) => letter.toLowerCase())}`
      : `${who} ${this.deed(order)}`;
  }

  /** One or two sentences: what came of it, and why. */
  outcome(result: Result): string {
    const { dislodged, unit, verdict } = result;
    if (!dislodged) return this.verdict(result);
    const fate = dislodged.destroyed ? ' It had nowhere to retreat to, and was disbanded.' : '';
    const cause = blame(this.lostHelp(result, false), dislodged.against - dislodged.strength);
    const defeat = `Dislodged: ${this.odds(unit, dislodged)}${cause}.`;
    return `${verdict === 'overrun' || verdict === 'cut' ? '' : `${this.verdict(result)} `}${defeat}${fate}`;
  }

  private deed(order: Exclude<Order, { type: 'build' }>): string {
    switch (order.type) {
      case 'hold':
        return 'holds';
      case 'move':
        return `to ${this.name(order.to)}${order.byConvoy ? ' by convoy' : ''}`;
      case 'support':
        return `supports ${this.name(order.from)} to ${order.to === undefined ? 'hold' : this.name(order.to)}`;
      case 'convoy':
        return `convoys ${this.name(order.from)} to ${this.name(order.to)}`;
      case 'retreat':
        return `retreats to ${this.name(order.to)}`;
      case 'disband':
        return 'disbands';
    }
  }

  private verdict(result: Result): string {
    const { verdict, rival } = result;
    const rivalPlace = rival ? this.name(rival.at) : '';
    switch (verdict) {
      case 'succeeded':
      case 'overrun':
        return this.success(result);
      case 'bounced':
        return this.bounce(result);
      case 'own-unit':
        return this.ownUnit(result);
      case 'no-convoy':
        return 'Stayed: no chain of fleets was ordered to convoy it.';
      case 'disrupted':
        return `Stayed: its convoy broke when the fleet in ${rivalPlace} was dislodged.`;
      case 'paradox':
        return 'Stayed: its attack would have decided whether its own convoy held, and in such a paradox the army does not move.';
      case 'barred':
        return 'Stayed: the province was a sanctuary, which no other power could enter.';
      case 'cut':
        return `Support cut by an attack from ${rivalPlace}.`;
      case 'unmatched':
        return this.mismatch(result);
      case 'unordered':
        return 'Disbanded, for want of an order.';
    }
  }

  private success({ unit, order, clash }: Result): string {
    if (order.type === 'move') return clash ? `Moved: ${this.odds(unit, clash)}.` : 'Moved, unopposed.';
    if (order.type === 'hold') return this.hold(unit);
    if (order.type === 'convoy' && this.resultIn(order.from)?.route?.includes(unit.at)) return 'Convoy held.';
    if (order.type === 'support' && order.to !== undefined && this.stayerIn(order.to)?.power === unit.power)
      return 'Support given, but it cannot help to dislodge a unit of its own power.';
    const done = {
      support: 'Support given',
      convoy: 'Convoy offered',
      retreat: 'Retreated',
      disband: 'Disbanded',
      build: 'Built',
    };
    return `${done[order.type]}.`;
  }

  private hold({ at }: Unit): string {
    const origins = this.results
      .filter(
        ({ order, verdict }) =>
          verdict === 'bounced' && order.type === 'move' && this.isSameProvince(order.to, at),
      )
      .map(({ unit }) => this.name(unit.at));
    return origins.length > 0 ? `Held, though attacked from ${origins.join(' and ')}.` : 'Held.';
  }

  private bounce(result: Result): string {
    const { unit, clash, rival } = result;
    if (!clash)
      return `Disbanded: the unit from ${rival ? this.name(rival.at) : ''} retreated to the same province.`;
    const tie = clash.strength === clash.against ? ', and a tie moves nobody' : '';
    const cause = blame(this.lostHelp(result, true), clash.against - clash.strength + 1);
    return `Bounced: ${this.odds(unit, clash)}${cause || tie}.`;
  }

  private ownUnit({ unit, rival = unit }: Result): string {
    const order = this.resultIn(rival.at)?.order;
    const isSwap = order?.type === 'move' && this.isSameProvince(order.to, unit.at);
    return isSwap
      ? `Bounced: it met the unit from ${this.name(rival.at)} head-on, and two units cannot swap places except by convoy.`
      : `Bounced: the unit in ${this.name(rival.at)} stayed there, and a power cannot dislodge its own.`;
  }

  private mismatch({ order }: Result): string {
    const from = 'from' in order ? order.from : order.at;
    const done = this.resultIn(from)?.order;
    const instead =
      done?.type === 'move' ? `was ordered to ${this.name(done.to)}` : 'was not ordered to move';
    return `No effect: the unit in ${this.name(from)} ${instead}.`;
  }

  private odds(unit: Unit, { strength, against, with: other }: Clash): string {
    return `${this.whose(unit)} ${strength} against ${this.whose(other)} ${against} (${this.name(other.at)})`;
  }

  /** The supports that it was promised and did not get, in its move or in its defence. */
  private lostHelp({ unit, order: own }: Result, isMove: boolean): string[] {
    const stayed = own.type === 'move' ? this.stayerIn(own.to) : undefined;
    return this.results.flatMap(({ unit: helper, order, verdict, rival }) => {
      if (order.type !== 'support' || order.from !== unit.at) return [];
      const support = `${this.name(helper.at)}'s support`;
      const isForMove = order.to !== undefined;
      if (isForMove !== isMove) return [];
      if (verdict === 'cut' && rival) return [`${support} was cut from ${this.name(rival.at)}`];
      if (verdict === 'unmatched')
        return [
          isMove ? `${support} was for another move` : `${support} to hold cannot help a unit that moves`,
        ];
      return isMove && helper.power === stayed?.power
        ? [`${support} does not count against a unit of its own power`]
        : [];
    });
  }

  /** The unit that began there, unless it moved away. */
  private stayerIn(place: Place): Unit | undefined {
    const result = this.resultIn(place);
    return result?.order.type === 'move' && result.verdict === 'succeeded' ? undefined : result?.unit;
  }

  private resultIn(place: Place): Result | undefined {
    return this.results.find(({ unit }) => this.isSameProvince(unit.at, place));
  }

  private isSameProvince(one: Place, other: Place): boolean {
    return this.geography.area(one) === this.geography.area(other);
  }

  private whose({ power }: Unit): string {
    return power === this.reader ? 'your' : `${this.geography.power(power).name}'s`;
  }

  private name(place: Place): string {
    return this.geography.nameOf(place);
  }
}

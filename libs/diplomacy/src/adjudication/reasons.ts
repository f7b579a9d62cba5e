import type { Board, Place, Unit } from '../board/board';
import { Geography } from '../board/geography';
import type { Order } from '../orders/order';
import type { Clash, Result } from './result';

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
    const defeat = `Dislodged: ${this.odds(unit, dislodged)}${this.lostHelp(result, false)}.`;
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
    const { verdict, order, rival } = result;
    const rivalPlace = rival ? this.name(rival.at) : '';
    switch (verdict) {
      case 'succeeded':
      case 'overrun':
        return this.success(result);
      case 'bounced':
        return this.bounce(result);
      case 'own-unit':
        return `Bounced: the unit in ${rivalPlace} stayed there, and a power cannot dislodge its own.`;
      case 'no-convoy':
        return 'Stayed: no chain of fleets was ordered to convoy it.';
      case 'disrupted':
        return `Stayed: its convoy broke when the fleet in ${rivalPlace} was dislodged.`;
      case 'paradox':
        return 'Stayed: its attack would have decided whether its own convoy held, and in such a paradox the army does not move.';
      case 'cut':
        return `Support cut by an attack from ${rivalPlace}.`;
      case 'unmatched':
        return `No effect: the unit in ${'from' in order ? this.name(order.from) : ''} was ordered to do something else.`;
      case 'unordered':
        return 'Disbanded, for want of an order.';
    }
  }

  private success({ unit, order, clash }: Result): string {
    if (order.type === 'move') return clash ? `Moved: ${this.odds(unit, clash)}.` : 'Moved, unopposed.';
    const done = {
      hold: 'Held',
      support: 'Support given',
      convoy: 'Convoy offered',
      retreat: 'Retreated',
      disband: 'Disbanded',
      build: 'Built',
    };
    return `${done[order.type]}.`;
  }

  private bounce(result: Result): string {
    const { unit, clash, rival } = result;
    if (!clash)
      return `Disbanded: the unit from ${rival ? this.name(rival.at) : ''} retreated to the same province.`;
    const tie = clash.strength === clash.against ? ', and a tie moves nobody' : '';
    return `Bounced: ${this.odds(unit, clash)}${this.lostHelp(result, true) || tie}.`;
  }

  private odds(unit: Unit, { strength, against, with: other }: Clash): string {
    return `${this.whose(unit)} ${strength} against ${this.whose(other)} ${against} (${this.name(other.at)})`;
  }

  /** The supports that it was promised and did not get, in its move or in its defence. */
  private lostHelp({ unit, order: own }: Result, isMove: boolean): string {
    const holder =
      own.type === 'move' && this.results.find(({ unit: { at } }) => this.isSameProvince(at, own.to));
    const stayed =
      holder && (holder.order.type !== 'move' || holder.verdict !== 'succeeded') ? holder.unit : undefined;
    const causes = this.results.flatMap(({ unit: helper, order, verdict, rival }) => {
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
    return causes.length === 0 ? '' : `, because ${causes.join(' and ')}`;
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

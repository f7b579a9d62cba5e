import type { Judge } from '../adjudication/judge';
import { type Piece, Pieces } from '../adjudication/pieces';
import { resolve } from '../adjudication/resolve';
import { Situation } from '../board/situation';
import type { Order } from '../orders/order';
import type { Guess } from './guesses';
import type { Staff } from './missions';
import type { Outlook } from './outlook';

/** Units that are farther than this from all of a power's units and centres are left out. */
const HORIZON = 2;
const DISLODGED = 25;
const FOE_DISLODGED = 12;

type ByArea = readonly (Order | undefined)[];

/** The part of the board that bears on one power's orders. */
export function theatreOf({ situation, units, centres }: Outlook): Situation {
  const { board, geography, position } = situation;
  const distances = geography.distancesTo([...centres, ...units.map(({ at }) => geography.area(at))]);
  const near = position.units.filter(({ at }) => (distances[geography.area(at).index] ?? 0) <= HORIZON);
  return new Situation(board, { ...position, units: near });
}

/** Tries plans out with the real adjudicator, against guesses at the other powers' orders. */
export class Wargame {
  private readonly guesses: readonly ByArea[];
  private readonly worths: ReadonlyMap<Order, number>;

  constructor(
    private readonly staff: Staff,
    private readonly theatre: Situation,
    guesses: readonly Guess[],
  ) {
    this.guesses = guesses.map((guess) => this.byArea(guess));
    this.worths = new Map(staff.missions.map(({ order, worth }) => [order, worth]));
  }

  /** What the board is worth after some orders, summed over the guesses. */
  scoreOf(orders: readonly Order[]): number {
    const own = this.byArea(orders);
    let total = 0;
    for (const guess of this.guesses) {
      const pieces = new Pieces(
        this.theatre,
        ({ at }, { index }) => own[index] ?? guess[index] ?? { type: 'hold', at },
      );
      total += this.score(pieces, resolve(pieces));
    }
    return total;
  }

  private score(pieces: Pieces, judge: Judge): number {
    const { power } = this.staff.outlook;
    let score = 0;
    for (const piece of pieces.all) {
      score += piece.unit.power === power ? this.ownFate(piece, judge) : this.foesFate(piece, judge);
    }
    return score;
  }

  private ownFate(piece: Piece, judge: Judge): number {
    if (judge.arrives(piece, true)) return this.worths.get(piece.order) ?? 0;
    const { worth } = this.staff.stayOf(piece.unit);
    if (!judge.victorIn(piece.area, true)) return worth;
    const { outlook } = this.staff;
    return worth - DISLODGED - (outlook.wants(piece.area) ? outlook.prizeOf(piece.area) : 0);
  }

  private foesFate(piece: Piece, judge: Judge): number {
    const { outlook } = this.staff;
    const entered = judge.arrives(piece, true) ? piece.target : undefined;
    const victor = entered ? undefined : judge.victorIn(piece.area, true);
    if (victor) return victor.unit.power === outlook.power ? FOE_DISLODGED : 0;
    const post = entered ?? piece.area;
    return post.centre && outlook.owns(post) ? -outlook.prizeOf(post) : 0;
  }

  private byArea(orders: readonly Order[]): ByArea {
    const { geography } = this.theatre;
    const table = new Array<Order | undefined>(geography.areas.length);
    for (const order of orders) table[geography.area(order.at).index] = order;
    return table;
  }
}

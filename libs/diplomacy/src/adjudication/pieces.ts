import type { Unit } from '../board/board';
import type { Area } from '../board/geography';
import type { Situation } from '../board/situation';
import type { Order, Support } from '../orders/order';

/** Something that the adjudicator must decide, which is undefined until it has. */
export interface Question {
  readonly about: 'move' | 'convoy';
  readonly piece: Piece;
  answer: boolean | undefined;
}

/** A unit in a movement phase, tied to the others that bear on it. */
export class Piece {
  /** Where it is ordered to move. */
  target: Area | undefined = undefined;
  /** Whether it arrives. Only a moving unit has one. */
  move: Question | undefined = undefined;
  /** Whether its convoy holds. Only an army that goes by sea has one. */
  convoy: Question | undefined = undefined;
  isInParadox = false;
  /** Its strength before any support. */
  might = 1;
  /** Its target is closed to it, so that its move affects nobody. */
  isBarred = false;
  /** The unit that it meets head-on, if both go by land. */
  opponent: Piece | undefined = undefined;
  /** The unit that it supports or convoys, if that unit's order matches. */
  helps: Piece | undefined = undefined;
  readonly supporters: Piece[] = [];
  readonly carriers: Piece[] = [];

  constructor(
    readonly unit: Unit,
    readonly area: Area,
    readonly order: Order,
  ) {}
}

const NOBODY: readonly Piece[] = [];

/** Every unit with its order. */
export class Pieces {
  readonly all: Piece[];
  private readonly byArea: (Piece | undefined)[];
  private readonly byTarget: (Piece[] | undefined)[];

  /** @param orderOf gives an order that has been checked. */
  constructor(
    readonly situation: Situation,
    orderOf: (unit: Unit, area: Area) => Order,
  ) {
    const { geography, position } = situation;
    this.byArea = new Array<undefined>(geography.areas.length);
    this.byTarget = new Array<undefined>(geography.areas.length);
    this.all = position.units.map((unit) => {
      const area = geography.area(unit.at);
      return (this.byArea[area.index] = new Piece(unit, area, orderOf(unit, area)));
    });
    // Each pass needs the one before it to be complete.
    for (const piece of this.all) this.aim(piece);
    for (const piece of this.all) this.attach(piece);
    for (const piece of this.all) chooseWay(piece);
    for (const piece of this.all) this.findOpponent(piece);
  }

  in(area: Area): Piece | undefined {
    return this.byArea[area.index];
  }

  movingTo(area: Area): readonly Piece[] {
    return this.byTarget[area.index] ?? NOBODY;
  }

  private aim(piece: Piece): void {
    if (piece.order.type !== 'move') return;
    piece.target = this.situation.geography.area(piece.order.to);
    piece.move = { about: 'move', piece, answer: undefined };
    (this.byTarget[piece.target.index] ??= []).push(piece);
  }

  private attach(helper: Piece): void {
    const { order } = helper;
    if (order.type !== 'support' && order.type !== 'convoy') return;
    const helped = this.in(this.situation.geography.area(order.from));
    if (!helped || !isMatch(order, helped)) return;
    helper.helps = helped;
    (order.type === 'support' ? helped.supporters : helped.carriers).push(helper);
  }

  private findOpponent(piece: Piece): void {
    const other = piece.target && this.in(piece.target);
    if (other?.target === piece.area && !piece.convoy && !other.convoy) piece.opponent = other;
  }
}

function isMatch({ to }: Pick<Support, 'to'>, { order, target }: Piece): boolean {
  return order.type === 'move' ? to === order.to || to === target?.id : to === undefined;
}

/** Between neighbours an army goes by sea if its order says so, or if a fleet of its own power convoys it. */
function chooseWay(piece: Piece): void {
  const { order, unit, carriers } = piece;
  if (
    order.type === 'move' &&
    (order.byConvoy ?? carriers.some((fleet) => fleet.unit.power === unit.power))
  ) {
    piece.convoy = { about: 'convoy', piece, answer: undefined };
  }
}

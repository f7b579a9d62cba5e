import type { Area } from '../board/geography';
import { seaRoute } from '../orders/sea-routes';
import type { Piece, Pieces, Question } from './pieces';

/**
 * The rules of movement, as strengths that depend on the questions answered so far. Each takes `hope`:
 * true gives the most that it could still come to, and false the least. Once all is answered, the two agree.
 */
export class Judge {
  /** While it is set, it gathers the unanswered questions that are consulted. */
  consulted: Set<Question> | undefined = undefined;

  constructor(private readonly pieces: Pieces) {}

  answer({ about, piece }: Question, hope: boolean): boolean {
    return about === 'move' ? this.wins(piece, hope) : this.routeOf(piece, hope) !== undefined;
  }

  arrives({ move }: Piece, hope: boolean): boolean {
    return move !== undefined && this.consult(move, hope);
  }

  /** Whether it gets as far as its target's border. */
  hasWay({ convoy, isBarred }: Piece, hope: boolean): boolean {
    return convoy === undefined ? !isBarred : this.consult(convoy, hope);
  }

  routeOf({ area, target, carriers }: Piece, hope: boolean): Area[] | undefined {
    const carries = (sea: Area): boolean =>
      carriers.some((fleet) => fleet.area === sea) && !this.victorIn(sea, !hope);
    return target && seaRoute(area, target, carries);
  }

  victorIn(area: Area, hope: boolean): Piece | undefined {
    return this.pieces.movingTo(area).find((mover) => this.arrives(mover, hope));
  }

  /** An attack cuts a support, but one from where the support is aimed must also dislodge it. */
  cutterOf(supporter: Piece, hope: boolean): Piece | undefined {
    const aim = supporter.helps?.target;
    for (const attacker of this.pieces.movingTo(supporter.area)) {
      if (attacker.unit.power === supporter.unit.power) continue;
      if (attacker.area === aim ? this.arrives(attacker, hope) : this.hasWay(attacker, hope)) return attacker;
    }
    return undefined;
  }

  /** Its own, and one for each support that is not cut, leaving out those of a power. */
  strengthOf({ might, supporters }: Piece, hope: boolean, without?: string): number {
    let strength = might;
    for (const supporter of supporters) {
      if (supporter.unit.power !== without && !this.cutterOf(supporter, !hope)) strength++;
    }
    return strength;
  }

  /** No power dislodges its own unit, or helps another to. */
  attackOf(piece: Piece, hope: boolean): number {
    if (!this.hasWay(piece, hope)) return 0;
    const occupant = piece.target && this.pieces.in(piece.target);
    if (!occupant || (!piece.opponent && this.arrives(occupant, hope))) return this.strengthOf(piece, hope);
    return occupant.unit.power === piece.unit.power ? 0 : this.strengthOf(piece, hope, occupant.unit.power);
  }

  /** How strongly the unit in a mover's target resists it. One that fails to leave has no support. */
  resistanceTo({ target, opponent }: Piece, hope: boolean): number {
    const occupant = target && this.pieces.in(target);
    if (!occupant) return 0;
    if (opponent || !occupant.move) return this.strengthOf(occupant, hope);
    return this.arrives(occupant, !hope) ? 0 : 1;
  }

  /** How strongly a mover keeps others out of its target. One that is beaten head-on keeps nobody out. */
  preventionOf(piece: Piece, hope: boolean): number {
    if (!this.hasWay(piece, hope) || (piece.opponent && this.arrives(piece.opponent, !hope))) return 0;
    return this.strengthOf(piece, hope);
  }

  private wins(piece: Piece, hope: boolean): boolean {
    const attack = this.attackOf(piece, hope);
    if (!piece.target || attack <= this.resistanceTo(piece, !hope)) return false;
    for (const rival of this.pieces.movingTo(piece.target)) {
      if (rival !== piece && attack <= this.preventionOf(rival, !hope)) return false;
    }
    return true;
  }

  private consult(question: Question, hope: boolean): boolean {
    if (question.answer !== undefined) return question.answer;
    this.consulted?.add(question);
    return hope;
  }
}

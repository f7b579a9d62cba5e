import type { Judge } from '../../adjudication/judge';
import { type Aftermath, aftermathOf } from '../../adjudication/movement';
import type { Piece, Pieces } from '../../adjudication/pieces';
import { resolve } from '../../adjudication/resolve';
import type { Place } from '../../board/board';
import type { Area } from '../../board/geography';
import type { MarchVerdict, Play, PowerUpResult } from './power-up';

const RESERVES_STRENGTH = 1;

// The orders have been resolved before anything here asks about them, so hope makes no difference.
const KNOWN = true;

/** A forced march, from where its unit's order left it. */
interface March {
  readonly play: Play;
  readonly from: Place;
  readonly to: Place;
  readonly goal: Area;
  /** What stops it, other marches apart. */
  readonly obstacle: MarchVerdict | undefined;
}

/** A movement phase with power-ups: sanctuaries and reserves, then the orders, then forced marches, then retreats. */
export class Manoeuvres {
  private readonly judge: Judge;
  private readonly marches: readonly March[];

  constructor(
    private readonly pieces: Pieces,
    private readonly plays: readonly Play[],
  ) {
    for (const piece of pieces.all) this.prepare(piece);
    this.judge = resolve(pieces);
    this.marches = plays.flatMap((play) => this.marchOf(play) ?? []);
  }

  get spent(): PowerUpResult[] {
    return this.plays.map((play) => {
      const march = this.marches.find((candidate) => candidate.play === play);
      if (march) return { ...play, verdict: this.verdictOn(march), from: march.from };
      const area = this.areaOf(play.powerUp.at);
      if (play.powerUp.kind === 'sanctuary')
        return { ...play, verdict: this.isTested(area) ? 'repelled' : 'untested' };
      return { ...play, verdict: this.judge.hasWay(this.pieceOf(play), KNOWN) ? 'committed' : 'stranded' };
    });
  }

  get aftermath(): Aftermath {
    const aftermath = aftermathOf(this.pieces, this.judge, (place, { power }) => {
      const area = this.areaOf(place);
      return !this.isClosedTo(power, area) && this.marchesReaching(area).length === 0;
    });
    const arrivals = this.marches.filter((march) => this.verdictOn(march) === 'marched');
    const units = aftermath.units.map((unit) => {
      const march = arrivals.find(({ from }) => from === unit.at);
      return march ? { ...unit, at: march.to } : unit;
    });
    return { ...aftermath, units };
  }

  private prepare(piece: Piece): void {
    const { unit, area, target, opponent } = piece;
    if (this.plays.some(({ powerUp }) => powerUp.kind === 'reserves' && powerUp.at === area.id))
      piece.might += RESERVES_STRENGTH;
    if (!target || !this.isClosedTo(unit.power, target)) return;
    // It never sets out, so it is neither at sea nor met head-on.
    piece.isBarred = true;
    piece.convoy = undefined;
    piece.opponent = undefined;
    if (opponent) opponent.opponent = undefined;
  }

  private isClosedTo(visitor: string, { id }: Area): boolean {
    return this.plays.some(
      ({ power, powerUp }) => powerUp.kind === 'sanctuary' && powerUp.at === id && power !== visitor,
    );
  }

  private isTested(sanctuary: Area): boolean {
    return (
      this.pieces.movingTo(sanctuary).some(({ isBarred }) => isBarred) ||
      this.marches.some(({ goal, obstacle }) => goal === sanctuary && obstacle === 'barred')
    );
  }

  private marchOf(play: Play): March | undefined {
    if (play.powerUp.kind !== 'march') return undefined;
    const { to } = play.powerUp;
    const piece = this.pieceOf(play);
    const { order, unit } = piece;
    const from = order.type === 'move' && this.judge.arrives(piece, KNOWN) ? order.to : unit.at;
    return { play, from, to, goal: this.areaOf(to), obstacle: this.obstacleTo(piece, from, to) };
  }

  private obstacleTo(piece: Piece, from: Place, to: Place): MarchVerdict | undefined {
    const { pieces, judge } = this;
    const { unit, area } = piece;
    const goal = this.areaOf(to);
    if (!judge.arrives(piece, KNOWN) && judge.victorIn(area, KNOWN)) return 'dislodged';
    if (!pieces.situation.geography.stepsOf({ ...unit, at: from }).includes(to)) return 'out-of-reach';
    if (this.isClosedTo(unit.power, goal)) return 'barred';
    const occupant = pieces.in(goal);
    if (judge.victorIn(goal, KNOWN) ?? (occupant && !judge.arrives(occupant, KNOWN))) return 'occupied';
    return pieces.movingTo(goal).some((mover) => judge.preventionOf(mover, KNOWN) > 0)
      ? 'standoff'
      : undefined;
  }

  private verdictOn({ obstacle, goal }: March): MarchVerdict {
    return obstacle ?? (this.marchesReaching(goal).length > 1 ? 'collided' : 'marched');
  }

  private marchesReaching(area: Area): March[] {
    return this.marches.filter(({ goal, obstacle }) => goal === area && obstacle === undefined);
  }

  private pieceOf({ powerUp: { kind, at } }: Play): Piece {
    const piece = this.pieces.in(this.areaOf(at));
    if (!piece) throw new RangeError(`The power-up "${kind}" has no unit in ${at}.`);
    return piece;
  }

  private areaOf(place: Place): Area {
    return this.pieces.situation.geography.area(place);
  }
}

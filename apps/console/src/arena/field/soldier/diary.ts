import { type Field, type Remark, RULE_TEXTS, type Turn } from '@annales/arena';
import type { Cast } from '../looks';
import type { Reel } from '../reel';
import { placeOf } from '../scene';

export interface Line {
  readonly kind: 'deed' | 'suffered' | 'violation' | Remark['kind'];
  readonly text: string;
  /** The dice behind it. */
  readonly roll?: string;
}

/** What one soldier did, suffered and said. A round is read when it is first asked for. */
export class Diary {
  readonly roundOfFall: number | undefined;
  private readonly remarks: readonly Remark[];
  private readonly pages = new Map<number, Line[]>();

  constructor(
    private readonly reel: Reel,
    private readonly cast: Cast,
    private readonly soldier: number,
    remarks: readonly Remark[],
  ) {
    this.remarks = remarks.filter((remark) => remark.soldier === soldier);
    this.roundOfFall = reel.roundOfFall(soldier);
  }

  /** Round 0 has what its constructor said. */
  linesOf(round: number): Line[] {
    const lines = this.pages.get(round) ?? this.read(round);
    this.pages.set(round, lines);
    return lines;
  }

  private read(round: number): Line[] {
    const said = this.remarks.filter((remark) => remark.round === round).map(lineOf);
    const lines: Line[] = [];
    for (const turn of this.reel.turnsIn(round)) {
      if (turn.soldier === this.soldier) lines.push(...said.splice(0), this.deedOf(turn));
      else if (turn.kind === 'attack' && turn.target === this.soldier) lines.push(this.sufferingOf(turn));
    }
    // A turn that forfeited the battle is not recorded, but what was said in it is.
    return [...lines, ...said];
  }

  private deedOf(turn: Turn): Line {
    switch (turn.kind) {
      case 'move':
        return { kind: 'deed', text: tellMove(this.reel.opening.field, turn.from, turn.to) };
      case 'wait':
        return { kind: 'deed', text: 'Was hemmed in, and waited.' };
      case 'violation':
        return { kind: 'violation', text: `Lost the turn. ${RULE_TEXTS[turn.rule]}` };
      case 'attack': {
        const target = this.nameOf(turn.target);
        const hit = `Hit ${target} for ${turn.damage}${turn.healthLeft === 0 ? ', a mortal blow' : ''}.`;
        return { kind: 'deed', text: turn.damage > 0 ? hit : `Missed ${target}.`, roll: tellRoll(turn) };
      }
    }
  }

  private sufferingOf(turn: Turn & { kind: 'attack' }): Line {
    const attacker = this.nameOf(turn.soldier);
    const outcome = turn.healthLeft === 0 ? 'and fell' : `leaving ${turn.healthLeft}`;
    const text =
      turn.damage > 0 ? `Took ${turn.damage} from ${attacker}, ${outcome}.` : `Was missed by ${attacker}.`;
    return { kind: 'suffered', text, roll: tellRoll(turn) };
  }

  private nameOf(soldier: number): string {
    return this.cast.soldiers[soldier]?.name ?? 'a soldier';
  }
}

function lineOf({ kind, text, line }: Remark): Line {
  return { kind, text: line === null ? text : `Line ${line}: ${text}` };
}

function tellRoll({ roll, sides, needs }: Turn & { kind: 'attack' }): string {
  return `Rolled ${roll} of ${sides}; ${needs} or less hits.`;
}

function tellMove(field: Field, fromSquare: number, toSquare: number): string {
  const [from, to] = [placeOf(field, fromSquare), placeOf(field, toSquare)];
  const across = to.col > from.col ? 'right' : 'left';
  const along = to.row > from.row ? 'down' : 'up';
  return `Moved ${to.row === from.row ? across : along}, to row ${to.row}, column ${to.col}.`;
}

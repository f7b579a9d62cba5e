import type { Reason } from '@annales/client';
import { type LogEntry, type Move, playCommand, type Position, type Side, type Step } from '@annales/engine';
import type { Stream } from '@annales/event-store';

/** A computer's orders, put to the rules one after another, to be committed together. */
export class Plan implements Step {
  readonly entries: LogEntry[] = [];
  readonly path: Position[] = [];
  readonly reasons: Reason[] = [];
  private readonly phase: string;

  constructor(
    private readonly stream: Stream,
    private readonly side: Side,
    public position: Position,
  ) {
    this.phase = stream.rules.phase(position.state);
  }

  /** @throws at the first order that is malformed or refused. Those before it stand. */
  follow(moves: readonly Move[] | undefined): void {
    if (!moves?.length) throw new RangeError('It gave no order.');
    for (const move of moves) {
      if (this.stream.rules.outcome(this.position.state)) return;
      this.give(move);
    }
  }

  /** Ends the side's turn, if that is not over already. */
  pass(): void {
    const { rules } = this.stream;
    const isAwaited = ({ state }: Position): boolean =>
      rules.phase(state) === this.phase && rules.waitingOn(state).includes(this.side);
    const reason = 'End the turn: the computer could not decide what to do.';
    while (isAwaited(this.position)) this.give({ command: rules.pass(this.position.state), reason });
  }

  private give({ command, reason }: Move): void {
    const { stream, side, position } = this;
    if (!stream.rules.isWellFormed(command)) throw new RangeError(`Its ${command.type} is malformed.`);
    const played = playCommand(stream.rules, position, { actor: side, command }, stream.secret);
    if (!played.ok) throw new RangeError(`Its ${command.type} was refused. ${played.detail}`);
    this.reasons.push({ version: position.version + 1, side, reason });
    this.entries.push(...played.value.entries);
    this.path.push(...(played.value.path ?? []));
    this.position = played.value.position;
  }
}

import { promiseOf } from '../dice/keys';
import type { AnyGame, GameEvent, Setup } from '../game';
import {
  canonical,
  type Cause,
  CLOCK,
  currentSchema,
  eventOf,
  hashOf,
  HOST,
  type LogEntry,
} from '../log/entry';
import { advance, BEFORE_THE_START, type Position } from '../play/position';
import { RESUME } from '../play/steps';
import { decideAgain } from './decide-again';
import { fromTheFuture, LogFault } from './fault';
import { readStart } from './shapes';

/** `dice`: every command was decided again. `chain`: some were given under older rules, and only their hashes are proved. */
export type Proof = 'dice' | 'chain';

/** Takes a log's entries from version 1, and throws a `LogFault` at the first that cannot be true. */
export class Auditor {
  position: Position = BEFORE_THE_START;
  proof: Proof = 'dice';
  /** As the first entry records it. */
  setup: Setup = { sides: [], options: {} };
  private promise?: string;
  /** What today's rules make of the present command. Absent under older rules. */
  private expected?: readonly GameEvent[];

  constructor(private readonly game: AnyGame) {}

  add(entry: LogEntry): void {
    try {
      this.checkChain(entry);
      if (entry.cause) this.beginCommand(entry.cause);
      this.checkEvent(entry);
      this.position = advance(this.game, this.position, entry);
      if (!this.expected) this.checkFigures();
    } catch (error) {
      if (error instanceof LogFault) throw error;
      const cause = error instanceof RangeError ? ` ${error.message}` : '';
      throw new LogFault(`Event ${entry.version} (${entry.type}) is impossible.${cause}`);
    }
  }

  finish(): void {
    const { version, commandEndsAt } = this.position;
    if (version < commandEndsAt)
      throw new LogFault(`The log stops at event ${version}, in the middle of a command.`);
  }

  private checkChain(entry: LogEntry): void {
    const { version, hash, settledAt } = this.position;
    if (entry.version !== version + 1) {
      throw new LogFault(`Event ${version + 1} should come here, but this is event ${entry.version}.`);
    }
    if (hashOf(hash, entry) !== entry.hash)
      throw new LogFault(`Event ${entry.version} does not match its hash: it has been changed.`);
    if (entry.schema > currentSchema(this.game, entry.type))
      throw fromTheFuture(`Event ${entry.version} (${entry.type})`);
    if (!entry.cause && settledAt === version)
      throw new LogFault(`Event ${entry.version} follows from no command.`);
    if (entry.cause && settledAt < version)
      throw new LogFault(`Event ${entry.version} begins a command before the last has ended.`);
  }

  private beginCommand(cause: Cause): void {
    const version = this.position.version + 1;
    if (cause.rulesVersion > this.game.rulesVersion)
      throw fromTheFuture(`Event ${version} (rules version ${cause.rulesVersion})`);
    if (version === 1) this.readSetup(cause);
    else this.checkActorAndKey(cause, version);
    const begins = version === 1 || (cause.actor === HOST && cause.command.type === RESUME.type);
    if ((cause.promise !== undefined) !== (cause.key !== undefined || begins)) {
      throw new LogFault(
        `Event ${version} must promise new dice if, and only if, it rolls or begins a game.`,
      );
    }
    this.promise = cause.promise ?? this.promise;
    this.expected = cause.rulesVersion === this.game.rulesVersion ? this.decide(cause, version) : undefined;
    if (!this.expected) this.proof = 'chain';
  }

  private readSetup({ actor, command }: Cause): void {
    const { game, sides, options } = readStart(command.data);
    if (actor !== HOST || game !== this.game.id)
      throw new LogFault(`Event 1 does not start a game of ${this.game.id}.`);
    this.setup = { sides, options };
  }

  private checkActorAndKey({ actor, key }: Cause, version: number): void {
    if (![HOST, CLOCK, ...this.setup.sides].includes(actor))
      throw new LogFault(`Event ${version} was ordered by a side with no seat.`);
    if (key !== undefined && promiseOf(key) !== this.promise) {
      throw new LogFault(`Event ${version} rolled other dice than the log had promised.`);
    }
  }

  private decide(cause: Cause, version: number): readonly GameEvent[] {
    const decision = decideAgain(this.game, this.position, cause);
    if (!decision.ok)
      throw new LogFault(`The rules refuse the command behind event ${version}. ${decision.detail}`);
    if (decision.events.length !== cause.events) {
      throw new LogFault(
        `The command behind event ${version} leads to ${decision.events.length} events, not ${cause.events}.`,
      );
    }
    return decision.events;
  }

  /** Older rules cannot be asked whether an event is right, but what it leaves must at least make sense. */
  private checkFigures(): void {
    for (const { side, figures } of this.game.figures(this.position.state)) {
      const [name] = Object.entries(figures).find(([, value]) => !Number.isFinite(value) || value < 0) ?? [];
      if (name) throw new RangeError(`It leaves ${side} with no possible amount of ${name}.`);
    }
  }

  private checkEvent(entry: LogEntry): void {
    const expected = this.expected?.[this.position.version - this.position.settledAt];
    if (expected && canonical(expected) !== canonical(eventOf(this.game, entry))) {
      throw new LogFault(`Event ${entry.version} (${entry.type}) is not what the rules and the dice give.`);
    }
  }
}

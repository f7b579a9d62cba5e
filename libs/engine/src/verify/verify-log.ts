import type { Checked } from '../decision';
import type { AnyGame, Setup } from '../game';
import { canonical, type LogEntry } from '../log/entry';
import type { LogHeader } from '../log/lines';
import type { Position } from '../play/position';
import { type ByteChunks, type Line, linesOf } from '../text/lines';
import { Auditor, type Proof } from './auditor';
import { type FaultKind, LogFault, unreadable } from './fault';
import { readEntry, readHeader } from './shapes';

const LONGEST_LINE_MB = 16;
const UNDECODED = '\ufffd';
const NOT_UNICODE = 'Some of this line is not UTF-8: if an editor saved the file, save it again as UTF-8.';

export interface SoundLog {
  readonly ok: true;
  readonly version: number;
  readonly checked: Proof;
  readonly game: string;
  readonly setup: Setup;
}

export interface FaultyLog {
  readonly ok: false;
  readonly line: number;
  readonly reason: string;
  readonly kind: FaultKind;
}

export type LogVerdict = SoundLog | FaultyLog;

export interface LogReading {
  findGame(id: string): Checked<AnyGame>;
  /** Gets each entry once it has been checked. A later one may yet fail the log. */
  onEntry?(entry: LogEntry, after: Position, game: AnyGame): void | Promise<void>;
}

/** Reads a log file as a stream, checks its hash chain, and decides every command again. */
export async function verifyLog(chunks: ByteChunks, reading: LogReading): Promise<LogVerdict> {
  let audit: FileAudit | undefined;
  let last: Line = { number: 1 };
  try {
    for await (const next of linesOf(chunks, LONGEST_LINE_MB * 1024 * 1024)) {
      last = next;
      if (audit) await audit.add(next);
      else audit = new FileAudit(readHeader(next.text ?? ''), reading);
    }
    if (!audit) throw unreadable('The file is empty.');
    return audit.finish();
  } catch (error) {
    if (!(error instanceof LogFault)) throw error;
    const isMisread = error.kind === 'broken' && last.text?.includes(UNDECODED);
    const reason = isMisread ? `${error.message} ${NOT_UNICODE}` : error.message;
    return { ok: false, line: last.number, reason, kind: error.kind };
  }
}

function textOf({ text }: Line): string {
  if (text === undefined) throw new LogFault(`This line is over the limit of ${LONGEST_LINE_MB} MB.`);
  return text;
}

/** No hash covers the header, which may hold what has no canonical form: 1e999, or nesting without end. */
function areSame(inHeader: object, recorded: object): boolean {
  try {
    return canonical(inHeader) === canonical(recorded);
  } catch {
    return false;
  }
}

/** Holds a file's entries against its header. */
class FileAudit {
  private readonly game: AnyGame;
  private readonly auditor: Auditor;

  constructor(
    private readonly header: LogHeader,
    private readonly reading: LogReading,
  ) {
    const game = reading.findGame(header.game.slice(0, 60));
    if (!game.ok) throw unreadable(`${game.detail} The log may come from a newer version of Annales.`);
    this.game = game.value;
    this.auditor = new Auditor(game.value);
  }

  async add(line: Line): Promise<void> {
    const { lastVersion, lastHash, options } = this.header;
    if (this.auditor.position.version === lastVersion) {
      throw new LogFault(`The header says that the log ends at event ${lastVersion}, but more follows.`);
    }
    const entry = readEntry(textOf(line));
    this.auditor.add(entry);
    if (entry.version === 1 && !areSame(options, this.auditor.setup.options)) {
      throw new LogFault('The options in the header are not those that the game began with.');
    }
    if (entry.version === lastVersion && entry.hash !== lastHash) {
      throw new LogFault('The last event does not have the hash that the header gives.');
    }
    await this.reading.onEntry?.(entry, this.auditor.position, this.game);
  }

  finish(): SoundLog {
    const { position, proof, setup } = this.auditor;
    if (position.version < this.header.lastVersion) {
      throw new LogFault(
        `The file is cut short: it stops at event ${position.version} of ${this.header.lastVersion}.`,
      );
    }
    this.auditor.finish();
    return { ok: true, version: position.version, checked: proof, game: this.game.id, setup };
  }
}

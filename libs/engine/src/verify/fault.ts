/** `unreadable`: not a log that this version can read at all. `broken`: such a log, but cut, edited or impossible. */
export type FaultKind = 'unreadable' | 'broken';

export class LogFault extends Error {
  constructor(
    reason: string,
    readonly kind: FaultKind = 'broken',
  ) {
    super(reason);
  }
}

export function unreadable(reason: string): LogFault {
  return new LogFault(reason, 'unreadable');
}

export function fromTheFuture(what: string): LogFault {
  return unreadable(`${what} comes from a newer version of Annales. Upgrade to read it.`);
}

/** Where a stream stops being true. */
export interface Damage {
  /** The first event that cannot be trusted. */
  readonly damagedAt: number;
  /** The end of the last whole command before it, from which the game can go on; 0 if there is none. */
  readonly soundThrough: number;
  readonly reason: string;
}

/** The stream is fenced off, and the reader asked for something past the fence. */
export class DamagedStream extends Error {
  constructor(
    readonly streamId: string,
    readonly damage: Damage,
  ) {
    super(`Game ${streamId} is damaged, and sound through version ${damage.soundThrough}. ${damage.reason}`);
  }
}

/** A bad event that a reader has met. There may be an earlier one. */
export class Flaw extends Error {
  constructor(
    readonly version: number,
    reason: string,
  ) {
    super(reason);
  }
}

export function missing(version: number): Flaw {
  return new Flaw(version, `Event ${version} is missing.`);
}

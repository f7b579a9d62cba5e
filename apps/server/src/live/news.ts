import { Relayed } from '../nodes/relayed';

/** Told to the other nodes alone, which read from the log whatever their own sockets need. */
@Relayed('log-grew')
export class LogGrew {
  constructor(
    readonly gameId: string,
    readonly version: number,
  ) {}
}

/** A game has begun to wait on these users. */
@Relayed('turn-began')
export class TurnBegan {
  constructor(
    readonly gameId: string,
    readonly userIds: readonly string[],
  ) {}
}

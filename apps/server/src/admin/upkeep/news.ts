import type { Round } from '@annales/client';
import { Relayed } from '../../nodes/relayed';

export type Work = 'check' | 'rebuild';

/** From the node that makes a round, so that any other can answer for it. */
@Relayed('round-progressed')
export class RoundProgressed {
  constructor(
    readonly nodeId: string,
    readonly work: Work,
    readonly round: Round,
  ) {}
}

/** Any position that was folded from them is wrong too. */
@Relayed('snapshots-mended')
export class SnapshotsMended {
  constructor(readonly gameId: string) {}
}

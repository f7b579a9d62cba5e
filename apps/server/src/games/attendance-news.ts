import { Relayed } from '../nodes/relayed';
import type { Watcher } from './watchers';

// What nodes tell each other, so that each knows who is present at all of them.

@Relayed('game-visited')
export class GameVisited {
  constructor(readonly gameId: string) {}
}

@Relayed('watcher-moved')
export class WatcherMoved {
  constructor(
    readonly nodeId: string,
    readonly watcher: Watcher,
    readonly isPresent: boolean,
  ) {}
}

/** Asks one node for all of its watchers. */
@Relayed('roll-called')
export class RollCalled {
  constructor(readonly nodeId: string) {}
}

@Relayed('roll-given')
export class RollGiven {
  constructor(
    readonly nodeId: string,
    readonly watchers: readonly Watcher[],
  ) {}
}

const NOBODY: ReadonlySet<string> = new Set();

export type Watcher = readonly [gameId: string, userId: string];

/** Who has a socket on which game, at one node. */
export class Watchers {
  private readonly byGame = new Map<string, Set<string>>();

  get gameIds(): string[] {
    return [...this.byGame.keys()];
  }

  get all(): Watcher[] {
    return [...this.byGame].flatMap(([gameId, userIds]) => [...userIds].map((id) => [gameId, id] as const));
  }

  of(gameId: string): ReadonlySet<string> {
    return this.byGame.get(gameId) ?? NOBODY;
  }

  mark([gameId, userId]: Watcher, isPresent: boolean): void {
    const userIds = this.byGame.get(gameId) ?? new Set();
    if (isPresent) userIds.add(userId);
    else userIds.delete(userId);
    if (userIds.size > 0) this.byGame.set(gameId, userIds);
    else this.byGame.delete(gameId);
  }
}

/** A room for each watcher of a game, since each may be shown something different. */
export function roomOf(gameId: string, userId: string): string {
  return `${gameId.toLowerCase()}/${userId}`;
}

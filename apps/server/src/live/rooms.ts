/** A room for each watcher of a game, since each may be shown something different. */
export function roomOf(gameId: string, userId: string): string {
  return `${gameId.toLowerCase()}/${userId}`;
}

/** Nothing for the room that socket.io gives each socket, whose name has no slash. */
export function gameIdIn(room: string): string | undefined {
  return /^(.+)\//.exec(room)?.[1];
}

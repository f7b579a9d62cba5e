// socket.io's rooms. Ids are as the database gives them, in lower case.

/** Every socket that watches a game. */
export function gameRoom(gameId: string): string {
  return `game/${gameId}`;
}

/** One user's sockets that watch a game. It exists exactly while that user is present. */
export function watcherRoom(gameId: string, userId: string): string {
  return `watcher/${gameId}/${userId}`;
}

export function tournamentRoom(tournamentId: string): string {
  return `tournament/${tournamentId}`;
}

export function userRoom(userId: string): string {
  return `user/${userId}`;
}

export function tokenRoom(tokenId: string): string {
  return `token/${tokenId}`;
}

export function watcherIn(room: string): [gameId: string, userId: string] | undefined {
  const [kind, gameId, userId] = room.split('/');
  return kind === 'watcher' && gameId && userId ? [gameId, userId] : undefined;
}

/** Its id, or none for any other kind of room. */
export function tournamentIn(room: string): string[] {
  const [kind, ...id] = room.split('/');
  return kind === 'tournament' ? id : [];
}

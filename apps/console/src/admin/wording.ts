const TIME = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
});

export function timeOf(iso: string): string {
  return TIME.format(new Date(iso));
}

/** Enough of a game's id to tell it from the rest. */
export function shelfMark(gameId: string): string {
  return gameId.slice(0, 8);
}

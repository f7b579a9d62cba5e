import type { AdminGame } from '@annales/client';
import { counted, titled } from '../wording';

export function standingOf({ version, turn, outcome, damage }: AdminGame): string {
  if (damage) return `Damaged at version ${damage.damagedAt}`;
  if (version === 0) return 'Waiting for players';
  return `${outcome ? 'Ended on turn' : 'Turn'} ${turn} · ${counted(version, 'event')}`;
}

export function playersOf({ seats }: AdminGame): string {
  // The isolates keep a name that is written from right to left from turning its neighbours round.
  const player = ({ kind, name }: AdminGame['seats'][number]): string =>
    kind === 'computer' ? `${name ?? ''} computer` : `\u2068${name ?? 'open'}\u2069`;
  return seats.map((seat) => `${titled(seat.side)} (${player(seat)})`).join(', ');
}

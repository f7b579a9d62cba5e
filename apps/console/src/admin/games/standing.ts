import type { AdminGame } from '@annales/client';
import { capitalised, counted } from '@annales/engine';
import { isSeatless } from '../../seatless';

export function standingOf({ version, turn, outcome, damage }: AdminGame): string {
  if (damage) return `Damaged at version ${damage.damagedAt}`;
  if (version === 0) return 'Waiting for players';
  return `${outcome ? 'Ended on turn' : 'Turn'} ${turn} · ${counted(version, 'event')}`;
}

/** Names the people, and counts the rest. */
export function playersOf({ game, seats }: AdminGame): string {
  if (isSeatless({ game }) && seats.every(({ kind }) => kind === 'open')) return 'Imported';
  const people: string[] = [];
  const others = new Map<string, number>();
  for (const { side, kind, name } of seats) {
    const noun = kind === 'open' ? 'open seat' : `${name ?? ''} computer`;
    // The isolates keep a name that is written from right to left from turning its neighbours round.
    if (kind === 'human') people.push(`${capitalised(side)} (\u2068${name ?? ''}\u2069)`);
    else others.set(noun, (others.get(noun) ?? 0) + 1);
  }
  return [...people, ...[...others].map(([noun, count]) => counted(count, noun))].join(', ');
}

import { useState } from 'react';
import type { Facts } from '../tokens/facts';

/** Land that merely comes into sight under a new owner was not seen to fall. */
function wasSeenToFall(before: Facts | undefined, now: Facts): boolean {
  return (
    before?.id === now.id && before.sight === 'clear' && now.owner !== null && before.owner !== now.owner
  );
}

/** The territories that changed hands when any last did. */
export function useConquests(territories: readonly Facts[]): readonly Facts[] {
  const [known, setKnown] = useState({ territories, conquests: [] as readonly Facts[] });
  if (known.territories !== territories) {
    const conquests = territories.filter((now, place) => wasSeenToFall(known.territories[place], now));
    setKnown({ territories, conquests: conquests.length > 0 ? conquests : known.conquests });
  }
  return known.conquests;
}

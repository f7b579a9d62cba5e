import type { Campaign, Province } from '@annales/rome';
import { useState } from 'react';

/** The provinces that changed hands when any last did. */
export function useConquests(provinces: Campaign['provinces']): readonly Province[] {
  const [known, setKnown] = useState({ provinces, conquests: [] as readonly Province[] });
  const conquests = Object.values(provinces).filter(({ id, owner }) => known.provinces[id]?.owner !== owner);
  if (conquests.length > 0) setKnown({ provinces, conquests });
  return known.conquests;
}

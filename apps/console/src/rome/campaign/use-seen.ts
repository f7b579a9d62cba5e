import type { Campaign } from '@annales/rome';
import { useEffect, useState } from 'react';
import { remember, useRecalled } from '../../session/storage';
import type { Seen } from './interludes';

/** What this browser has been shown of a game. Whatever came before it first opened the game counts as seen. */
export function useSeen(gameId: string, campaign: Campaign): [Seen, (more: Partial<Seen>) => void] {
  const key = `seen.${gameId}`;
  const [atFirst] = useState<Seen>({ battle: campaign.battlesFought, fallen: campaign.eliminated });
  const stored = useRecalled(key);
  const seen = { ...atFirst, ...(stored && (JSON.parse(stored) as Partial<Seen>)) };

  useEffect(() => {
    if (!stored) remember(key, JSON.stringify(atFirst));
  }, [key, stored, atFirst]);

  return [seen, (more) => remember(key, JSON.stringify({ ...seen, ...more }))];
}

import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { turnName } from '../campaign/interludes';
import { useTable } from '../campaign/table';
import { type Advice, askAdviser } from './ask';

/** Once consulted, the adviser suggests one move after another until dismissed, or until the turn ends. */
export interface Adviser {
  readonly consulted: boolean;
  readonly advice?: Advice;
  readonly failure?: string;
  readonly consult: () => void;
  readonly dismiss: () => void;
}

export function useAdviser(): Adviser {
  const { game, campaign, inCommand, telling } = useTable();
  const [consultedIn, setConsultedIn] = useState<string>();
  const consulted = inCommand && consultedIn === turnName(campaign);
  const { version } = telling.scene;
  const { data, error } = useQuery({
    queryKey: ['advice', game.id, version],
    queryFn: () => askAdviser(campaign),
    enabled: consulted,
    staleTime: Infinity,
    gcTime: 0,
  });
  return {
    consulted,
    advice: consulted && version >= game.version ? data : undefined,
    failure: error?.message,
    consult: () => setConsultedIn(turnName(campaign)),
    dismiss: () => setConsultedIn(undefined),
  };
}

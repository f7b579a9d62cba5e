import type { Profile } from '@annales/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { accounts } from '../session/api';
import { NAMELESS, useUsername } from '../session/guest';
import { queryClient } from '../session/query-client';

export function useProfile(): UseQueryResult<Profile> {
  return useQuery({ queryKey: ['profile', useUsername()], queryFn: () => accounts.profile() });
}

export interface OwnName {
  readonly fieldId: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
  /** Tells the server, if it has changed. Rejects if it is blank. */
  readonly keep: () => Promise<void>;
}

/** The name that other players see, as a form edits it. */
export function useOwnName(): OwnName {
  const known = useProfile().data?.name;
  const fieldId = useId();
  const [typed, onChange] = useState<string>();
  const value = typed ?? (known === NAMELESS ? undefined : known) ?? '';

  async function keep(): Promise<void> {
    const name = value.trim();
    if (name === '') {
      document.getElementById(fieldId)?.focus();
      throw new Error('Give your name, so that the others know who you are.');
    }
    if (name !== known) queryClient.setQueriesData({ queryKey: ['profile'] }, await accounts.rename(name));
  }
  return { fieldId, value, onChange, keep };
}

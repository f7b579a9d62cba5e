import type { Chat, GameDetail } from '@annales/client';
import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { SeatKit } from '../../game-entry';

/** The people about a game, from its waiting room to its end. */
export interface Company {
  readonly game: GameDetail;
  readonly kit: SeatKit;
  readonly chat: UseQueryResult<Chat>;
  /** The player had a seat in play while this screen was open, and has none now. */
  readonly unseated: boolean;
  /** The focus goes back to `opener` afterwards. */
  readonly showPlayers: (opener: HTMLElement | null) => void;
  readonly showChat: () => void;
}

export const CompanyContext = createContext<Company | undefined>(undefined);

export function useCompany(): Company {
  const company = use(CompanyContext);
  if (!company) throw new Error('This belongs inside a game’s screen.');
  return company;
}

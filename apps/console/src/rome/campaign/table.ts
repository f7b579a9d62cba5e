import type { GameSummary } from '@annales/client';
import type { Campaign, RomeCommand } from '@annales/rome';
import { createContext, use } from 'react';
import type { Orders } from '../../play/use-orders';
import type { Entry } from '../chronicle/entries';
import type { Place } from './use-place';

/** What every part of the campaign's screen works from. */
export interface Table {
  readonly game: GameSummary;
  readonly campaign: Campaign;
  /** Through whose eyes the campaign is seen. */
  readonly faction: string;
  /** It is that faction's turn, and this browser holds its seat. */
  readonly inCommand: boolean;
  readonly entries: readonly Entry[];
  readonly orders: Orders<RomeCommand>;
  readonly place: Place;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('This belongs inside a campaign’s screen.');
  return table;
}

import type { GameDetail } from '@annales/client';
import type { Campaign, RomeCommand } from '@annales/rome';
import { createContext, use } from 'react';
import type { Orders, Undo } from '../../play/use-orders';
import type { Entry } from '../chronicle/entries';
import type { ResolverKit } from '../resolvers/kit';
import type { Telling } from '../rivals/use-scene';
import type { Place } from './use-place';

/** What every part of the campaign's screen works from. */
export interface Table {
  readonly game: GameDetail;
  readonly campaign: Campaign;
  /** Through whose eyes the campaign is seen. */
  readonly faction: string;
  /** It is that faction's turn, and this browser holds its seat. */
  readonly inCommand: boolean;
  /** This browser has no faction in play, and looks on. */
  readonly watching: boolean;
  /** That faction's secrets may be shown: it is this browser's, and the device has been handed over. */
  readonly privy: boolean;
  readonly kit: ResolverKit;
  readonly entries: readonly Entry[];
  readonly orders: Orders<RomeCommand | Undo>;
  readonly telling: Telling;
  readonly place: Place;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('This belongs inside a campaign’s screen.');
  return table;
}

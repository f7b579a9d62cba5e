import type { GameDetail } from '@annales/client';
import type { Colour, TerritoriumCommand, WarView } from '@annales/territorium';
import { createContext, use } from 'react';
import type { Orders, Undo } from '../../play/use-orders';
import type { Survey } from './survey';

/** What every part of the war's screen works from. */
export interface Table {
  readonly game: GameDetail;
  readonly view: WarView;
  /** Whose fog is shown. None for all that this browser may see. */
  readonly side: Colour | undefined;
  readonly survey: Survey;
  /** This browser has no colour in play, and looks on. */
  readonly watching: boolean;
  /** It is this side's turn, and no battle holds it up. */
  readonly inCommand: boolean;
  readonly orders: Orders<TerritoriumCommand | Undo>;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('This belongs inside a war’s screen.');
  return table;
}

import type { GameDetail } from '@annales/client';
import type { DiplomacyCommand, DiplomacyView } from '@annales/diplomacy';
import type { Orders } from '../../play/use-orders';
import type { Desk } from '../desk/desk';

/** What every part of a game's screen works from. */
export interface Table {
  readonly game: GameDetail;
  readonly view: DiplomacyView;
  /** The power in hand. A spectator has none. */
  readonly power?: string;
  readonly desk: Desk;
  readonly commands: Orders<DiplomacyCommand>;
}

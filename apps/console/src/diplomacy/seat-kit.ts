import type { SeatKit } from '../game-entry';
import { Emblem } from './map/pieces/emblem';
import { powerName } from './map/powers';

export const seatKit: SeatKit = {
  sideName: powerName,
  Emblem,
  usualComputer: 'normal',
  afterResigning: 'Your power falls into civil disorder, and its units only hold.',
};

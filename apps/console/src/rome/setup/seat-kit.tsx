import { FACTIONS } from '@annales/rome';
import type { SeatKit } from '../../game-entry';
import { Roundel } from '../heraldry';

export const seatKit: SeatKit = {
  sideName: (side) => FACTIONS.find(({ id }) => id === side)?.name ?? side,
  Emblem: ({ side, size }) => <Roundel faction={side} size={size} />,
  usualComputer: 'normal',
};

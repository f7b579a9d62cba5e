import type { Team } from '@annales/arena';
import type { SeatKit } from '../game-entry';
import { TEAM_LOOKS } from './field/looks';
import { Shield } from './field/shield';

const teamOf = (side: string): Team => (side === 'blue' ? 'blue' : 'red');

export const seatKit: SeatKit = {
  sideName: (side) => TEAM_LOOKS[teamOf(side)].name,
  Emblem: ({ side, size }) => <Shield team={teamOf(side)} size={size} />,
  usualComputer: 'medium',
};

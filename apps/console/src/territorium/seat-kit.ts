import { colourName } from '@annales/territorium';
import type { SeatKit } from '../game-entry';
import { ColourEmblem } from './map';

export const seatKit: SeatKit = { sideName: colourName, Emblem: ColourEmblem, usualComputer: 'aggressive' };

import type { GameSummary, Seat, TableSettings } from '@annales/client';
import { counted } from '@annales/engine';
import { GAMES } from '../registry';
import { spanOf } from './durations';

/** Among the choices of who is to play a seat. */
export const OPEN_SEAT = 'Online friend';

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function nounOf({ game }: GameSummary): string {
  return GAMES.get(game)?.noun ?? 'game';
}

export function titleOf(game: GameSummary): string {
  if (game.waitingRoom) return 'Waiting room';
  if (game.name !== null) return isolated(game.name);
  return `${game.host.mine ? 'Your' : `${isolated(game.host.name)}’s`} ${nounOf(game)}`;
}

export function computerName(player: string): string {
  return `Computer, ${player.replaceAll('-', ' ')}`;
}

export function holderOf({ kind, name }: Seat): string {
  if (name === null) return 'Open seat';
  return kind === 'computer' ? computerName(name) : isolated(name);
}

export function clockOf({ turnSeconds }: TableSettings): string {
  return turnSeconds === null ? 'No turn clock' : `${spanOf(turnSeconds)} a turn`;
}

export function termsOf(table: TableSettings): string {
  const door = table.public ? 'Public' : 'By invitation';
  return [door, clockOf(table), table.spectators ? 'Spectators welcome' : 'No spectators'].join(' · ');
}

export function seatsOpen(count: number): string {
  return `${counted(count, 'seat')} open`;
}

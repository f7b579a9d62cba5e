import Table from 'cli-table3';
import type { GameReport, SeatReport } from './report';

/** The wins of each player and each side, and how long the games took. */
export function summaryOf(reports: readonly GameReport[]): string {
  const seats = reports.flatMap((report) => report.seats);
  return [winsBy('player', seats), winsBy('side', seats), lengthsOf(reports)].join('\n');
}

function winsBy(field: 'player' | 'side', seats: readonly SeatReport[]): string {
  const records = [...new Set(seats.map((seat) => seat[field]))].sort().map((name) => {
    const held = seats.filter((seat) => seat[field] === name);
    const wins = held.filter(({ won }) => won).length;
    return { name, held: held.length, wins, share: wins / held.length };
  });
  const table = new Table({
    head: [field, 'seats', 'wins', 'win rate'],
    colAligns: ['left', 'right', 'right', 'right'],
    style: { head: [], border: [], compact: true },
  });
  for (const { name, held, wins, share } of records.sort((a, b) => b.share - a.share)) {
    table.push([name, held, wins, `${Math.round(share * 100)}%`]);
  }
  return table.toString();
}

function lengthsOf(reports: readonly GameReport[]): string {
  const ended = reports.filter(({ seats }) => seats.some(({ won }) => won));
  const count = `Games won: ${ended.length} of ${reports.length}.`;
  const turns = ended.map((report) => report.turns).sort((a, b) => a - b);
  const [shortest, median, longest] = [turns[0], turns[Math.floor(turns.length / 2)], turns.at(-1)];
  if (shortest === undefined || median === undefined || longest === undefined) return count;
  return `${count} Turns: shortest ${shortest}, median ${median}, longest ${longest}.`;
}

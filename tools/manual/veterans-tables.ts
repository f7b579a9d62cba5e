import { UNIT_DESIGNS } from '@annales/rome';
import { ADVANCES, armOf, SQUAD_STATISTICS, squadDesignOf } from '@annales/rome/veterans';
import { table } from './table';

export function squadsTable(): string {
  const rows = UNIT_DESIGNS.map((unit) => {
    const { statistics, price } = squadDesignOf(unit.type);
    return [unit.name, armOf(unit), ...SQUAD_STATISTICS.map((name) => statistics[name]), price, unit.turns];
  });
  return table(['Unit', 'Arm', 'Attack', 'Defence', 'Range', 'Power', 'Movement', 'Price', 'Turns'], rows);
}

export function advancesTable(): string {
  const rows = ADVANCES.map(({ id, arm, improves, turns, needs }) => [
    `\`${id}\``,
    arm,
    improves.join(', '),
    turns,
    needs.join(', '),
  ]);
  return table(['Advance', 'Arm', 'Adds 25% to', 'Turns', 'Needs'], rows);
}

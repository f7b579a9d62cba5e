import { UNIT_DESIGNS } from '@annales/rome';
import { attributesFor, gridPriceOf, mindFor } from '@annales/rome/tactical';
import { table } from './table';

export function figuresTable(): string {
  const rows = UNIT_DESIGNS.map((unit) => {
    const { health, armour, strength, skill } = attributesFor(unit, 1);
    return [unit.name, health, armour, strength, skill, mindFor(unit), gridPriceOf(unit)];
  });
  return table(['Unit', 'Health', 'Armour', 'Strength', 'Skill', 'Mind', 'Price'], rows);
}

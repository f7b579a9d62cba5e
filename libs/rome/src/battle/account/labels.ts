import type { Battle } from '../battle';

export type Labeller = (unitId: string) => string;

/** Units that share a name are numbered, through both armies, so that every label means one unit. */
export function labellerFor(battle: Battle): Labeller {
  const units = [...battle.attacker.units, ...battle.defender.units];
  const labels = new Map(
    units.map((unit) => {
      const namesakes = units.filter(({ name }) => name === unit.name);
      return [unit.id, namesakes.length > 1 ? `${unit.name} ${namesakes.indexOf(unit) + 1}` : unit.name];
    }),
  );
  return (unitId) => labels.get(unitId) ?? unitId;
}

import { type Battle, type BattleEnding, type BattleSide, labellerFor } from '@annales/rome';
import { musterOf, reckon } from '@annales/rome/veterans';

/** How each squad of a side came out. Losses leave out the hospitalised, who often decide the battle. */
export function squadsText(battle: Battle, ending: BattleEnding, side: BattleSide): string[] {
  const labelOf = labellerFor(battle);
  const squads = new Map(ending[side].map(({ id, squad }) => [id, squad]));
  return battle[side].units.flatMap((unit) => {
    const squad = squads.get(unit.id);
    if (!squad) return [];
    const counts = Object.entries(reckon(musterOf(unit).squad, squad))
      .filter(([, count]) => count > 0)
      .map(([word, count]) => `${count} ${word}`);
    return [`  ${labelOf(unit.id)}: ${counts.join(', ')}`];
  });
}

import type { BattleSide } from '../battle';
import type { Weighing } from '../quick/quick';
import type { Labeller } from './labels';
import { decimal, percent, rolled, type Working } from './working';

export function explainChanceToWin(weighing: Weighing, labelOf: Labeller): Working {
  const attacker = explainStrength(weighing, 'attacker', labelOf);
  const defender = explainStrength(weighing, 'defender', labelOf);
  const powerless = weighing.attacker.strength === 0 && weighing.defender.strength === 0;
  return {
    label: "attacker's chance",
    value: percent(weighing.chance),
    ...(!powerless && { formula: `100 × ${attacker.value} ÷ (${attacker.value} + ${defender.value})` }),
    remarks: [rolled(weighing), `the ${weighing.winner} won`],
    parts: [attacker, defender],
  };
}

function explainStrength(weighing: Weighing, side: BattleSide, labelOf: Labeller): Working {
  const parts = weighing[side].units.map(({ id, soldiers, attack, defence, strength }) => ({
    label: `strength of ${labelOf(id)}`,
    value: decimal(strength),
    formula: `${soldiers} × ${decimal(attack)} × ${decimal(defence)}`,
    remarks: ['soldiers × attack × defence'],
    parts: [],
  }));
  const formula = parts.map(({ value }) => value).join(' + ');
  return {
    label: `${side}'s strength`,
    value: decimal(weighing[side].strength),
    formula,
    remarks: [],
    parts,
  };
}

export function explainLoss(weighing: Weighing, side: BattleSide, labelOf: Labeller): Working {
  const { loss, units } = weighing[side];
  return {
    label: `${side}'s losses`,
    value: percent(loss.percent),
    remarks: [`drawn evenly from ${percent(loss.least)} to ${percent(loss.most)}`],
    parts: units.map(({ id, soldiers, casualties }) => ({
      label: `casualties of ${labelOf(id)}`,
      value: decimal(casualties),
      formula: `${soldiers} × ${percent(loss.percent)}`,
      remarks: ['rounded'],
      parts: [],
    })),
  };
}

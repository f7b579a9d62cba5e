import { BREAKING } from '../basic/breaking';
import { CLOSING } from '../basic/closing';
import { FLIGHT } from '../basic/flight';
import type { AmokTest, BreakTest, ClosingTest, EngagementKind, Flight, Strike } from '../basic/records';
import { STRIKE } from '../basic/strike';
import { decimal, decimalBeside, explainFigure, limited, percent, rolled, type Working } from './working';

/** The factors of a product are shown more finely, so that multiplying them out gives the result. */
const FACTOR_PLACES = 4;

export function explainClosing(test: ClosingTest, kind: EngagementKind): Working {
  const speeds = `${decimal(test.meleeSpeed.value)} − ${decimal(test.missileSpeed.value)}`;
  return {
    label: 'melee chance',
    value: percent(test.chance),
    formula: `${CLOSING.base} + ${CLOSING.perSpeed} × (${speeds})`,
    remarks: [...limited(test), rolled(test), kind],
    parts: [
      explainFigure("melee unit's speed", test.meleeSpeed),
      explainFigure("ranged unit's speed", test.missileSpeed),
    ],
  };
}

export function explainAmok(test: AmokTest): Working {
  const outcome = test.ranAmok ? 'ran amok' : 'kept to the enemy';
  return { label: 'amok chance', value: percent(test.chance), remarks: [rolled(test), outcome], parts: [] };
}

export function explainStrike(strike: Strike): Working {
  const { targetSoldiers, casualties, unrounded } = strike;
  const ratio = decimal(strike.ratio, FACTOR_PLACES);
  const normal = decimal(strike.normal, FACTOR_PLACES);
  return {
    label: 'casualties',
    value: decimal(casualties),
    formula: `${targetSoldiers} × ${STRIKE.percentOfTarget}% × ${ratio} × (${normal} + 1)`,
    remarks:
      unrounded === casualties
        ? []
        : [`${decimalBeside(unrounded, casualties + 0.5)} ${adjustmentOf(strike)}`],
    parts: [
      explainRatio(strike),
      { label: 'normal roll', value: normal, remarks: ['mean 0, deviation 1'], parts: [] },
    ],
  };
}

function adjustmentOf({ unrounded, targetSoldiers }: Strike): string {
  if (unrounded < 0) return 'is raised to none';
  return unrounded > targetSoldiers ? 'is cut to the whole unit' : 'is rounded';
}

function explainRatio({ attack, armour, shield, defenceSkill, protection, ratio }: Strike): Working {
  const defences = [explainFigure('armour', armour), explainFigure('shield', shield)];
  if (defenceSkill) defences.push(explainFigure('defence skill', defenceSkill));
  const formula = defences.map(({ value }) => value).join(' + ');
  const remarks = ratio === STRIKE.mostRatio ? [`never over ${STRIKE.mostRatio}`] : [];
  return {
    label: 'ratio',
    value: decimal(ratio, FACTOR_PLACES),
    formula: `${decimal(attack.value)} ÷ ${decimal(protection)}`,
    remarks: attack.value === 0 ? ['no attack does no harm'] : remarks,
    parts: [
      explainFigure(defenceSkill ? 'melee attack' : 'missile attack', attack),
      { label: 'protection', value: decimal(protection), formula, remarks: [], parts: defences },
    ],
  };
}

export function explainBreakTest(test: BreakTest): Working {
  const heading = { label: 'break chance', value: percent(test.chance) };
  const outcome = [rolled(test), test.broke ? 'broke' : 'held'];
  if (test.berserk) return { ...heading, remarks: ['always, in berserker rage', ...outcome], parts: [] };

  const morale = decimal(test.morale.value, FACTOR_PLACES);
  return {
    ...heading,
    formula: `${BREAKING.base} − ${morale} × ${BREAKING.perMorale} + ${decimal(test.shock)}`,
    remarks: [...limited(test), ...outcome],
    parts: [explainFigure('morale', test.morale), explainShock(test)],
  };
}

function explainShock({ own, enemy, shock }: BreakTest): Working {
  return {
    label: 'shock of losses',
    value: decimal(shock),
    formula: `(${own.lost} ÷ ${own.of}) ÷ (${enemy.lost} ÷ ${enemy.of}) × ${BREAKING.perLossRatio}`,
    remarks: enemy.lost === 1 ? ["the enemy's losses count as at least one"] : [],
    parts: [],
  };
}

export function explainFlight(flight: Flight): Working {
  const speeds = `${decimal(flight.speed.value)} − ${decimal(flight.pursuerSpeed.value)}`;
  return {
    label: 'escape chance',
    value: percent(flight.chance),
    formula: `${FLIGHT.base} + ${FLIGHT.perSpeed} × (${speeds})`,
    remarks: [...limited(flight), rolled(flight), flight.escaped ? 'escaped' : 'caught'],
    parts: [explainFigure('speed', flight.speed), explainFigure("pursuer's speed", flight.pursuerSpeed)],
  };
}

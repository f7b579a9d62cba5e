import {
  type Armies,
  colourName,
  type Modifier,
  type Round,
  type Rules,
  type Score,
} from '@annales/territorium';
import type { Working } from '../../inspector/figure';
import type { Role } from './army';
import type { Ending } from './record';
import { modifierName } from './wording';

// Every value here is the recorded one. The formulas only say where it came from.

/** A round, with the armies that went into it. */
export interface Clash {
  readonly rules: Rules;
  readonly before: Armies;
  readonly round: Round;
}

export function isCapped(score: Score): boolean {
  return sumOf(score) > score.number;
}

export function numberWorking(clash: Clash, part: Role): Working {
  const score = part === 'invader' ? clash.round.attack : clash.round.defence;
  const parts = [figure('roll', score.roll, { remarks: ['any of 0 to 99 is as likely'] })];
  parts.push(...score.modifiers.map((modifier) => modifierWorking(clash, part, modifier)));
  return figure(`${colourName(clash.before[part])}’s number`, score.number, {
    formula: parts.map(({ label, value }) => `${label} ${value}`).join(' + '),
    remarks: isCapped(score) ? [`${sumOf(score)} is capped at ${score.number}`] : [],
    parts,
  });
}

export function lossesWorking({ rules, before, round }: Clash): Working {
  const { attack, defence, winner, losses, pointsPerUnit } = round;
  const [higher, lower] = winner === 'invader' ? [attack, defence] : [defence, attack];
  const difference = higher.number - lower.number;
  const left = winner === 'invader' ? round.defenders : round.invaders;
  const smaller = Math.min(before.invaders, before.defenders);
  return figure('losses', losses, {
    formula: `1 + difference ${difference} ÷ points per unit ${pointsPerUnit}`,
    remarks: left === 0 ? ['rounded down', `at most the ${losses} that it had`] : ['rounded down'],
    parts: [
      figure('difference', difference, {
        formula: `${higher.number} − ${lower.number}`,
        remarks: difference === 0 ? ['the defender wins a tie'] : [],
      }),
      figure('points per unit', pointsPerUnit, {
        formula: `${rules.losses.points} ÷ (${rules.losses.padding} + the smaller army ${smaller})`,
        remarks: ['rounded up'],
      }),
    ],
  });
}

export function priceWorking(rules: Rules, { price, survivors }: Ending): Working {
  return figure('price of the retreat', price, {
    formula: `${rules.retreatPercent}% of ${survivors + price}`,
    remarks: survivors === 1 ? ['rounded up', 'the last unit always gets home'] : ['rounded up'],
  });
}

function modifierWorking({ rules, before, round }: Clash, part: Role, modifier: Modifier): Working {
  const side = before[part];
  const bonus = rules.bonuses[side];
  const label = modifierName(modifier, side);
  const withBonus = (usual: number, more: number): string =>
    more > 0 ? `(${usual} + ${colourName(side)}’s ${more})` : String(usual);

  switch (modifier.source) {
    case 'colour': {
      const doing = part === 'defender' ? 'invaded' : `${round.choice}ing`;
      return figure(label, modifier.amount, { remarks: [`its colour gives this when ${doing}`] });
    }
    case 'fortification':
      return figure(label, modifier.amount, {
        formula: bonus.fortification > 0 ? withBonus(rules.fortification, bonus.fortification) : undefined,
        remarks: ['the territory was set to Defend'],
      });
    case 'outnumbering': {
      const { invaders, defenders } = before;
      const [own, enemy] = part === 'invader' ? [invaders, defenders] : [defenders, invaders];
      const most = withBonus(rules.outnumbering, bonus.outnumbering);
      const formula = `${most} × (own army ${own} − enemy ${enemy}) ÷ ${own}`;
      return figure(label, modifier.amount, { formula, remarks: ['rounded down'] });
    }
  }
}

function figure(label: string, value: number, rest: Partial<Working>): Working {
  return { label, value: String(value), remarks: [], parts: [], ...rest };
}

function sumOf({ roll, modifiers }: Score): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, roll);
}

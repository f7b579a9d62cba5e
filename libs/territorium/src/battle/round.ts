import type { Dice } from '@annales/engine';
import type { Rules } from '../content/rules';
import type { Armies } from '../war/war';

/** Rolls and numbers run from 0 to one less than this. */
export const FACES = 100;

export type Choice = 'attack' | 'retreat';

export interface Modifier {
  readonly source: 'colour' | 'outnumbering' | 'fortification';
  readonly amount: number;
}

export interface Score {
  readonly roll: number;
  readonly modifiers: readonly Modifier[];
  /** The roll and its modifiers, but 99 at most. */
  readonly number: number;
}

export interface Round {
  readonly choice: Choice;
  readonly attack: Score;
  readonly defence: Score;
  readonly winner: 'invader' | 'defender';
  /** The loser loses one unit, and another for every so many points of difference. */
  readonly pointsPerUnit: number;
  /** The loser's, up to all that it had. Nobody falls in the round in which the invaders get away. */
  readonly losses: number;
  /** Those left after the round. */
  readonly invaders: number;
  readonly defenders: number;
}

export function modifiersOf(
  rules: Rules,
  armies: Armies,
  choice: Choice,
): Record<'attack' | 'defence', Modifier[]> {
  const { invaders, defenders, fortified } = armies;
  const invader = rules.bonuses[armies.invader];
  const defender = rules.bonuses[armies.defender];
  const attack: Modifier[] = [
    { source: 'colour', amount: invader[choice] },
    outnumbering(invaders, defenders, rules.outnumbering + invader.outnumbering),
  ];
  const defence: Modifier[] = [
    { source: 'colour', amount: defender.defence },
    outnumbering(defenders, invaders, rules.outnumbering + defender.outnumbering),
    { source: 'fortification', amount: fortified ? rules.fortification + defender.fortification : 0 },
  ];
  return { attack: attack.filter(counts), defence: defence.filter(counts) };
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { amount }) => total + amount, 0);
}

export function numberOf(roll: number, modifiers: readonly Modifier[]): number {
  return Math.min(FACES - 1, roll + totalOf(modifiers));
}

export function rollRound(rules: Rules, armies: Armies, choice: Choice, dice: Dice): Round {
  const { invaders, defenders } = armies;
  const modifiers = modifiersOf(rules, armies, choice);
  const attack = rollScore(modifiers.attack, dice);
  const defence = rollScore(modifiers.defence, dice);
  const { points, padding } = rules.losses;
  const pointsPerUnit = Math.ceil(points / (padding + Math.min(invaders, defenders)));
  const blow = 1 + Math.floor(Math.abs(attack.number - defence.number) / pointsPerUnit);
  const rolled = { choice, attack, defence, pointsPerUnit };
  if (attack.number > defence.number) {
    const losses = choice === 'retreat' ? 0 : Math.min(blow, defenders);
    return { ...rolled, winner: 'invader', losses, invaders, defenders: defenders - losses };
  }
  const losses = Math.min(blow, invaders);
  return { ...rolled, winner: 'defender', losses, invaders: invaders - losses, defenders };
}

/** Rounded up, but the last unit always gets home. */
export function priceOfRetreat({ retreatPercent }: Rules, invaders: number): number {
  return Math.min(invaders - 1, Math.ceil((invaders * retreatPercent) / 100));
}

function outnumbering(own: number, enemy: number, most: number): Modifier {
  return { source: 'outnumbering', amount: Math.floor((most * (own - enemy)) / own) };
}

function counts({ amount }: Modifier): boolean {
  return amount > 0;
}

function rollScore(modifiers: readonly Modifier[], dice: Dice): Score {
  const roll = dice.below(FACES);
  return { roll, modifiers, number: numberOf(roll, modifiers) };
}

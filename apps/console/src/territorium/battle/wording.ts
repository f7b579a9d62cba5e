import {
  type Battle,
  type Colour,
  colourName,
  type Geography,
  type Modifier,
  type TerritoriumEvents,
} from '@annales/territorium';
import { chanceInWords } from '../../inspector/chance';
import { unitCount } from '../phrases';
import type { Ending } from './record';

export function battleTitle(geography: Geography, { target }: Pick<Battle, 'target'>): string {
  return `Battle of ${geography.nameOf(target)}`;
}

/** From a share between 0 and 1. */
export function chance(share: number): string {
  return chanceInWords(100 * share);
}

export function modifierName({ source }: Modifier, side: Colour): string {
  return source === 'colour' ? `${colourName(side)}’s bonus` : source;
}

export function tellRound(round: TerritoriumEvents['RoundFought']): string {
  const { choice, winner, attack, defence } = round;
  const [invader, defender] = [colourName(round.invader), colourName(round.defender)];
  const losses = unitCount(round.losses);
  const isTie = attack.number === defence.number;
  const numbers = isTie ? `a tie at ${attack.number}` : `${attack.number} to ${defence.number}`;
  if (choice === 'retreat') {
    if (winner === 'invader') return `${invader} got away, ${numbers}.`;
    return `${invader} failed to get away, ${isTie ? 'on ' : ''}${numbers}, and lost ${losses}.`;
  }
  if (winner === 'invader') return `${invader} won the round, ${numbers}. ${defender} lost ${losses}.`;
  if (isTie) return `${defender} won ${numbers}, as the defender. ${invader} lost ${losses}.`;
  return `${defender} won the round, ${defence.number} to ${attack.number}. ${invader} lost ${losses}.`;
}

export function tellVerdict(ending: Ending, geography: Geography): { title: string; consequence: string } {
  const [invader, defender] = [colourName(ending.invader), colourName(ending.defender)];
  const [target, from] = [geography.nameOf(ending.target), geography.nameOf(ending.from)];
  const survivors = unitCount(ending.survivors);
  switch (ending.result) {
    case 'conquered':
      return { title: `${invader} takes ${target}`, consequence: `It is held by the ${survivors} left.` };
    case 'repelled':
      return { title: `${defender} holds ${target}`, consequence: `Nothing is left of ${invader}’s army.` };
    case 'retreated': {
      const price = ending.price > 0 ? `, having lost ${ending.price} on the way` : '';
      return {
        title: `${invader} retreats`,
        consequence: `It is back in ${from} with ${survivors}${price}.`,
      };
    }
  }
}

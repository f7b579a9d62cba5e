import {
  type Battle,
  colourName,
  type Geography,
  type StandingOption,
  type TerritoriumEvents,
} from '@annales/territorium';
import { tellRound } from '../battle/wording';
import type { LoggedEvent } from './use-war-log';
import { unitCount } from '../phrases';

const OPTIONS: Readonly<Record<StandingOption, (place: string) => string>> = {
  train: (place) => `set ${place} to train`,
  defend: (place) => `fortified ${place}`,
  vision: (place) => `posted look-outs in ${place}`,
};

/** For an event that speaks for itself, as a sighting does not. */
export function sentenceOf({ type, data }: LoggedEvent, geography: Geography): string | undefined {
  const place = (territory: string): string => geography.nameOf(territory);
  switch (type) {
    case 'GameStarted':
      return `War began among ${data.seats.length} colours, over ${data.map.territories.length} territories.`;
    case 'HomeSettled':
      return `${colourName(data.side)} settled in ${place(data.territory)} with ${unitCount(data.units)}.`;
    case 'TurnBegan':
      return `${colourName(data.side)}’s turn began.`;
    case 'UnitsTrained':
      return tellTraining(data, geography);
    case 'OptionSet':
      return `${colourName(data.side)} ${OPTIONS[data.option](place(data.territory))}.`;
    case 'UnitsMoved':
      return `${colourName(data.side)} moved ${unitCount(data.units)} from ${place(data.from)} to ${place(data.to)}.`;
    case 'BattleBegan':
      return tellInvasion(data, geography);
    case 'RoundFought':
      return tellRound(data);
    case 'BattleEnded':
      return tellEnding(data, geography);
    case 'SideEliminated':
      return `${colourName(data.side)} lost its last territory, and is out of the war.`;
    case 'GameWon':
      return `${colourName(data.side)} won the war.`;
    case 'TimeRanOut':
      return `${data.sides.map(colourName).join(' and ')} ran out of time.`;
    default:
      return undefined;
  }
}

function tellTraining({ side, levies }: TerritoriumEvents['UnitsTrained'], geography: Geography): string {
  const total = levies.reduce((sum, levy) => sum + levy.units, 0);
  const [first, second] = levies;
  const where = first && !second ? geography.nameOf(first.territory) : `${levies.length} territories`;
  return `${colourName(side)} trained ${unitCount(total)} in ${where}.`;
}

function tellInvasion(battle: Battle, geography: Geography): string {
  const { invader, defender, from, target, invaders, defenders, fortified } = battle;
  const route = `${geography.nameOf(target)} from ${geography.nameOf(from)}`;
  const garrison = `${colourName(defender)}’s ${defenders}${fortified ? ', fortified' : ''}`;
  return `${colourName(invader)} invaded ${route}: ${unitCount(invaders)} against ${garrison}.`;
}

function tellEnding(ending: TerritoriumEvents['BattleEnded'], geography: Geography): string {
  const [invader, defender] = [colourName(ending.invader), colourName(ending.defender)];
  const target = geography.nameOf(ending.target);
  switch (ending.result) {
    case 'conquered':
      return `${invader} took ${target} from ${defender}, with ${unitCount(ending.survivors)} left.`;
    case 'repelled':
      return `${defender} held ${target}, and destroyed ${invader}’s army.`;
    case 'retreated':
      return `${defender} held ${target}, and ${invader} retreated with ${unitCount(ending.survivors)}.`;
  }
}

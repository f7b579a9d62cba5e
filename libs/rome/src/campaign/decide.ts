import { type Decision, type Dice, type Refusal, refuse } from '@annales/engine';
import { rulesOf } from '../battle/resolvers';
import { factionName } from '../content/content';
import { setEveryTax, setTax } from '../economy/set-tax';
import { invade } from '../invasion/invade';
import { planInvasion } from '../invasion/plan';
import { haltUnits, marchTowards } from '../movement/long-march';
import { moveUnits } from '../movement/march';
import { disbandUnits } from '../recruitment/disband';
import { cancelTraining, recruitUnit } from '../recruitment/training';
import { endTurn, skipYears } from '../turns/turn';
import type { Campaign } from './campaign';
import type { RomeCommand } from './commands';
import type { RomeEvent } from './events';

export function decide(
  campaign: Campaign,
  faction: string,
  command: RomeCommand,
  dice: Dice,
): Decision<RomeEvent> {
  const refusal = outOfTurn(campaign, faction);
  if (refusal) return refusal;
  return command.type === 'Invade'
    ? invade(campaign, faction, command.data, dice)
    : decideWithoutDice(campaign, faction, command);
}

/** Why a command would be refused, if it would. It rolls no dice, so a screen can ask before the click. */
export function whyNot(campaign: Campaign, faction: string, command: RomeCommand): Refusal | undefined {
  const verdict =
    outOfTurn(campaign, faction) ??
    (command.type === 'Invade'
      ? planInvasion(campaign, faction, command.data)
      : decideWithoutDice(campaign, faction, command));
  return verdict.ok ? undefined : verdict;
}

function outOfTurn(campaign: Campaign, faction: string): Refusal | undefined {
  if (campaign.eliminated.includes(faction)) {
    return refuse('eliminated', 'You have lost every province, and are out of the campaign.');
  }
  if (campaign.active === faction) return undefined;
  return refuse(
    'not-your-turn',
    `It is not your turn: ${factionName(campaign.content, campaign.active)} to play.`,
  );
}

function decideWithoutDice(
  campaign: Campaign,
  faction: string,
  command: Exclude<RomeCommand, { type: 'Invade' }>,
): Decision<RomeEvent> {
  const { type, data } = command;
  switch (type) {
    case 'SetTax':
      return setTax(campaign, faction, data);
    case 'SetEveryTax':
      return setEveryTax(faction, data);
    case 'RecruitUnit':
      return recruitUnit(campaign, faction, data);
    case 'CancelTraining':
      return cancelTraining(campaign, faction, data);
    case 'DisbandUnits':
      return disbandUnits(campaign, faction, data);
    case 'MoveUnits':
      return moveUnits(campaign, faction, data);
    case 'MarchTowards':
      return marchTowards(campaign, faction, data);
    case 'HaltUnits':
      return haltUnits(campaign, faction, data);
    case 'EndTurn':
      return endTurn(campaign);
    case 'SkipYears':
      return skipYears(campaign, data);
    default:
      return rulesOf(campaign).decide(campaign, faction, command);
  }
}

import { capitalised, counted, formatWhole } from '@annales/engine';
import {
  type Content,
  type DataOf,
  goalTitle,
  provinceName,
  type RomeEvent,
  type Unit,
  unitTypeOf,
  yearOf,
} from '@annales/rome';
import { sidesOutOfTime } from '../../play/out-of-time';
import { veteransClauseOf } from '../veterans/chronicle/clauses';
import { TAX_NAMES, theFaction, unbroken } from '../wording';

/** Those who fight the battle under way. */
export interface Foes {
  readonly attacker: string;
  readonly defender: string;
}

/** Nothing for an event that is mere book-keeping, or of a type that this console does not know. */
export function sentenceOf(event: RomeEvent, content: Content, foes?: Foes): string | undefined {
  const late = sidesOutOfTime(event).map((faction) => theFaction(content, faction));
  const clause = late.length > 0 ? `${late.join(' and ')} ran out of time` : clauseOf(event, content, foes);
  return clause && `${unbroken(capitalised(clause))}.`;
}

function clauseOf(event: RomeEvent, content: Content, foes?: Foes): string | undefined {
  const { type, data } = event;
  const who = (faction: string): string => theFaction(content, faction);
  const where = (province: string): string => provinceName(content, province);
  const what = (unit: { type: string }): string => unitTypeOf(content, unit.type).name;
  const troops = ([first, ...others]: readonly Unit[]): string =>
    first && others.length === 0 ? what(first) : counted(others.length + 1, 'unit');

  switch (type) {
    case 'CampaignStarted':
      return `the campaign began. Its goal: ${goalTitle(data.goal)}`;
    case 'TurnStarted':
      return `${who(data.faction)} took the field in ${yearOf(data.turn)}`;
    case 'TaxSet':
      return `${who(data.faction)} set a ${TAX_NAMES[data.level].toLowerCase()} tax in ${where(data.province)}`;
    case 'EveryTaxSet':
      return `${who(data.faction)} set a ${TAX_NAMES[data.level].toLowerCase()} tax in every province`;
    case 'TaxCollected':
      return `${who(data.faction)} collected ${formatWhole(data.gold)} gold in tax`;
    case 'TrainingStarted':
      return `${who(data.faction)} began training ${what(data.training)} in ${where(data.province)}`;
    case 'TrainingCancelled':
      return `${who(data.faction)} stopped training ${what(data.training)} in ${where(data.province)}`;
    case 'UnitTrained':
      return `${what(data.unit)} joined ${who(data.faction)} in ${where(data.province)}`;
    case 'UnitsDisbanded':
      return `${who(data.faction)} disbanded ${troops(data.units)} in ${where(data.province)}`;
    case 'UnitsMarched':
      return `${who(data.faction)} marched ${troops(data.units)} from ${where(data.from)} to ${where(data.to)}`;
    case 'MarchOrdered':
      return `${who(data.faction)} sent ${troops(data.units)} on the long march to ${where(data.to)}`;
    case 'MarchHalted':
      return data.blocked
        ? `${who(data.faction)} found the way blocked, and halted ${troops(data.units)} in ${where(data.province)}`
        : `${who(data.faction)} halted ${troops(data.units)} in ${where(data.province)}`;
    case 'BattleEnded':
      return foes && battleClause(data, content, foes);
    case 'ProvinceConquered':
      return `${who(data.faction)} took ${where(data.province)} from ${who(data.formerOwner)}`;
    case 'EaglesLost':
      return `${who(data.faction)} lost ${counted(data.eagles, 'eagle')} in ${where(data.province)}`;
    case 'EaglesRecovered':
      return `${who(data.faction)} won back ${counted(data.eagles, 'eagle')} in ${where(data.province)}`;
    case 'RemnantDissolved':
      return `a remnant of ${what(data.unit)} in ${where(data.province)} ${data.into ? 'joined another unit' : 'went home'}`;
    case 'FactionEliminated':
      return `${who(data.faction)} fell to ${who(data.by)}`;
    case 'CampaignWon':
      return `${who(data.faction)} won the campaign in ${yearOf(data.turn)}`;
    case 'PlayedOn':
      return 'the campaign went on, with no goal';
    default:
      return veteransClauseOf(event, content);
  }
}

function battleClause({ result, province }: DataOf<'BattleEnded'>, content: Content, foes: Foes): string {
  const attacker = theFaction(content, foes.attacker);
  const defender = theFaction(content, foes.defender);
  const place = provinceName(content, province);
  const clauses = {
    attacker: `${attacker} defeated ${defender} in ${place}`,
    defender: `${defender} held ${place} against ${attacker}`,
    draw: `${attacker} and ${defender} fought to a draw in ${place}`,
  };
  return clauses[result];
}

import { counted, listed } from '@annales/engine';
import { type Content, provinceName, type RomeEvent, yearOf } from '@annales/rome';
import { advanceName, soldierName } from '@annales/rome/veterans';
import { theFaction } from '../../wording';

/** Nothing for a rest in which nobody healed, nor for an event of the ordinary campaign. */
export function veteransClauseOf({ type, data }: RomeEvent, content: Content): string | undefined {
  const who = (faction: string): string => theFaction(content, faction);
  const where = (province: string): string => provinceName(content, province);
  const what = (advance: string): string => advanceName(content, advance);

  switch (type) {
    case 'BarracksBuilt':
      return `${who(data.faction)} built a barracks in ${where(data.province)}`;
    case 'SquadsRested':
      if (data.squads.length === 0) return undefined;
      return `${who(data.faction)} tended the wounded of ${counted(data.squads.length, 'resting squad')}`;
    case 'GapFilled': {
      const recruit = soldierName(data.faction, data.unit, data.soldier.number);
      return `${recruit} filled a gap in the ranks of ${who(data.faction)} in ${where(data.province)}`;
    }
    case 'SquadsFellBack':
      return `${counted(data.squads.length, 'squad')} of ${who(data.faction)} fell back from ${where(data.province)} to ${where(data.to)}`;
    case 'SquadsCaptured':
      return `${who(data.faction)} had ${counted(data.squads.length, 'squad')} taken prisoner in ${where(data.province)}`;
    case 'ResearchBegan':
      return `${who(data.faction)} began to research ${what(data.advance)}, due in ${yearOf(data.readyOn)}`;
    case 'AdvanceMade':
      return `${who(data.faction)} mastered ${what(data.advance)}`;
    case 'AdvancesMet':
      return `${who(data.by)} learnt in battle that ${who(data.faction)} had ${listed(data.advances.map(what))}`;
    default:
      return undefined;
  }
}

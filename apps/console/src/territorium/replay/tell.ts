import type { RevealedEvent } from '@annales/engine';
import { Geography, type WarView } from '@annales/territorium';
import type { Telling } from '../../replay/kit';
import { battleSegment } from '../battle/routes';
import { battleTitle } from '../battle/wording';
import { entriesOf, type Entry } from '../chronicle/entries';
import type { LoggedEvent } from '../chronicle/use-war-log';

const MARKS: Partial<Record<LoggedEvent['type'], Telling['mark']>> = {
  BattleEnded: 'battle',
  TurnBegan: 'handover',
};

export function tell(events: readonly RevealedEvent[], view: unknown): Telling[] {
  const war = view as WarView;
  return entriesOf(events as readonly LoggedEvent[], war).map((entry) => {
    const { event, sentence, turn, side } = entry;
    return { event, sentence, turn, side, mark: MARKS[event.type], details: detailsOf(entry, war) };
  });
}

function detailsOf({ event: { type, data }, battle }: Entry, { map }: WarView): Telling['details'] {
  if (battle === undefined || (type !== 'BattleBegan' && type !== 'BattleEnded')) return undefined;
  return { path: battleSegment(battle), label: `Inspect the ${battleTitle(Geography.of(map), data)}` };
}

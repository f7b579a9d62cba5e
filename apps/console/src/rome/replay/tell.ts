import type { RevealedEvent } from '@annales/engine';
import type { Campaign } from '@annales/rome';
import type { Telling } from '../../replay/kit';
import { entriesOf, type LoggedEvent } from '../chronicle/entries';

const MARKS: Partial<Record<LoggedEvent['type'], Telling['mark']>> = {
  BattleEnded: 'battle',
  TurnStarted: 'handover',
};

export function tell(events: readonly RevealedEvent[], view: unknown): Telling[] {
  const entries = entriesOf(events as readonly LoggedEvent[], (view as Campaign).content);
  return entries.map(({ event, sentence, turn, faction, battle }) => ({
    event,
    sentence,
    turn,
    side: faction,
    mark: MARKS[event.type],
    details: battle ? { path: `battles/${battle}`, label: `Inspect battle ${battle}` } : undefined,
  }));
}

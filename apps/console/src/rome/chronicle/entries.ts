import type { RevealedEvent } from '@annales/engine';
import { type Content, type DataOf, INDEPENDENTS, type RomeEvent } from '@annales/rome';
import { sidesOutOfTime } from '../../play/out-of-time';
import { type Foes, sentenceOf } from './sentences';

export type LoggedEvent = RevealedEvent<RomeEvent>;

export interface Entry {
  readonly event: LoggedEvent;
  readonly sentence: string;
  readonly turn: number;
  /** Whom it is about. */
  readonly faction?: string;
  /** Whose province was invaded. */
  readonly invaded?: string;
  /** The battle that it tells of. */
  readonly battle?: number;
}

export function foesIn({ attacker, defender }: DataOf<'BattleBegan'>): Foes {
  return { attacker: attacker.faction ?? INDEPENDENTS.id, defender: defender.faction ?? INDEPENDENTS.id };
}

/** The events that make a sentence, oldest first. They must begin with the campaign, or with a turn. */
export function entriesOf(events: readonly LoggedEvent[], content: Content): Entry[] {
  const entries: Entry[] = [];
  let turn = 1;
  let foes: Foes | undefined;
  for (const event of events) {
    if (event.type === 'TurnStarted') turn = event.data.turn;
    if (event.type === 'BattleBegan') foes = foesIn(event.data);
    const sentence = sentenceOf(event, content, foes);
    if (!sentence) continue;
    const battle = battleOf(event, entries.findLast((entry) => !isRetreat(entry.event))?.event);
    entries.push({
      event,
      sentence,
      turn,
      battle,
      faction: subjectOf(event, foes),
      invaded: invadedIn(event, foes),
    });
  }
  return entries;
}

/** What became of a garrison, which is told between its battle and the fall of its province. */
export function isRetreat({ type }: LoggedEvent): boolean {
  return type === 'SquadsFellBack' || type === 'SquadsCaptured';
}

function subjectOf(event: LoggedEvent, foes?: Foes): string | undefined {
  if (event.type === 'BattleEnded') return event.data.result === 'defender' ? foes?.defender : foes?.attacker;
  return 'faction' in event.data ? event.data.faction : sidesOutOfTime(event)[0];
}

function invadedIn({ type, data }: LoggedEvent, foes?: Foes): string | undefined {
  if (type === 'ProvinceConquered') return data.formerOwner;
  return type === 'BattleEnded' ? foes?.defender : undefined;
}

function battleOf(event: LoggedEvent, previous?: LoggedEvent): number | undefined {
  if (event.type === 'BattleEnded') return event.data.battle;
  const wonInBattle =
    event.type === 'ProvinceConquered' &&
    previous?.type === 'BattleEnded' &&
    previous.data.result === 'attacker';
  return wonInBattle ? previous.data.battle : undefined;
}

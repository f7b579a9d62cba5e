import {
  type Battle,
  type BattleEnding,
  type BattleEvent,
  type Content,
  type FinalFate,
  finalFates,
  type Labeller,
  labellerFor,
  type WorkingEvent,
} from '@annales/rome';
import { type Banners, bannersOf } from './banners';

/** One battle as it was written down, whether in a campaign's log or in the lab. */
export interface BattleRecord {
  readonly events: readonly BattleEvent<object>[];
  readonly battle: Battle;
  readonly working: readonly WorkingEvent[];
  /** The working is kept from this viewer, whose armies may also be shown weaker than they were. */
  readonly withheld: boolean;
  readonly ending: BattleEnding;
  readonly fates: ReadonlyMap<string, FinalFate>;
  readonly banners: Banners;
  readonly labelOf: Labeller;
  /** The name of the province fought over. Absent outside a campaign. */
  readonly province?: string;
  /** Absent outside a campaign. */
  readonly content?: Content;
}

export function recordOf(
  events: readonly BattleEvent<object>[],
  province?: string,
  content?: Content,
): BattleRecord {
  const [first] = events;
  const last = events.at(-1);
  if (first?.type !== 'BattleBegan' || last?.type !== 'BattleEnded') {
    throw new Error('The record of this battle is incomplete.');
  }
  const { resolver, attacker, defender } = first.data;
  const battle = { resolver, attacker, defender };
  const working = events.filter((event) => event.type !== 'BattleBegan' && event.type !== 'BattleEnded');
  return {
    events,
    battle,
    working,
    withheld: working.length === 0 && last.data.engagements > 0,
    ending: last.data,
    fates: finalFates(battle, last.data, content),
    banners: bannersOf(battle),
    labelOf: labellerFor(battle),
    province,
    content,
  };
}

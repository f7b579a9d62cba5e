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
  readonly ending: BattleEnding;
  readonly fates: ReadonlyMap<string, FinalFate>;
  readonly banners: Banners;
  readonly labelOf: Labeller;
  /** The name of the province fought over. Absent outside a campaign. */
  readonly province?: string;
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
  return {
    events,
    battle,
    working: events.filter((event) => event.type !== 'BattleBegan' && event.type !== 'BattleEnded'),
    ending: last.data,
    fates: finalFates(battle, last.data, content),
    banners: bannersOf(battle),
    labelOf: labellerFor(battle),
    province,
  };
}

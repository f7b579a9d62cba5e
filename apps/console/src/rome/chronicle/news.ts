import { sidesOutOfTime } from '../../play/out-of-time';
import { type Entry, isRetreat } from './entries';

const AFFAIRS_OF_ALL = ['ProvinceConquered', 'FactionEliminated', 'EaglesLost', 'EaglesRecovered'];
const AFFAIRS_OF_ONE = ['TaxCollected', 'UnitTrained', 'AdvanceMade', 'GapFilled', 'SquadsRested'];

/** What a faction should hear as its turn opens, in order of concern. */
export interface News {
  /** Invasions of its land, what came of them, its marches that were blocked, and a turn that the clock ended. */
  readonly alarms: readonly Entry[];
  /** Its tax, recruits, recoveries and advances. */
  readonly home: readonly Entry[];
  /** The wars of others, with the fall of a faction first. */
  readonly abroad: readonly Entry[];
}

export function isWarNews({ event }: Entry): boolean {
  // A battle that the invader won is told by the conquest that follows it.
  return event.type === 'BattleEnded'
    ? event.data.result !== 'attacker'
    : AFFAIRS_OF_ALL.includes(event.type);
}

export function newsFor(faction: string, entries: readonly Entry[]): News {
  const opensTurn = ({ event }: Entry): boolean => event.type === 'TurnStarted';
  const opening = entries.findLastIndex((entry) => opensTurn(entry) && entry.faction === faction);
  if (opening < 0) return { alarms: [], home: [], abroad: [] };
  const earlier = entries.slice(0, opening);
  const lastOpening = earlier.findLastIndex((entry) => opensTurn(entry) && entry.faction === faction);
  const othersBegan = earlier.findIndex((entry, place) => place > lastOpening && opensTurn(entry));

  const home = entries
    .slice(opening)
    .filter((entry) => entry.faction === faction && AFFAIRS_OF_ONE.includes(entry.event.type));
  const isOwn = (entry: Entry): boolean => (entry.invaded ?? entry.faction) === faction;
  const isDiscovery = ({ event }: Entry): boolean =>
    event.type === 'AdvancesMet' && event.data.by === faction;
  const meanwhile = othersBegan < 0 ? [] : earlier.slice(othersBegan);
  const wars = meanwhile.filter(isWarNews);
  const blows = meanwhile.filter(
    (entry) => isDiscovery(entry) || (isOwn(entry) && (isWarNews(entry) || isRetreat(entry.event))),
  );
  const isSetback = ({ event }: Entry): boolean =>
    event.type === 'MarchHalted' ? event.data.blocked : sidesOutOfTime(event).length > 0;
  const isFall = ({ event }: Entry): boolean => event.type === 'FactionEliminated';
  return {
    alarms: [
      ...blows,
      ...earlier
        .slice(lastOpening + 1)
        .filter(isSetback)
        .filter(isOwn),
    ],
    home,
    abroad: wars.filter((entry) => !isOwn(entry)).sort((a, b) => Number(isFall(b)) - Number(isFall(a))),
  };
}

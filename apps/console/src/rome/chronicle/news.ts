import { sidesOutOfTime } from '../../play/out-of-time';
import type { Entry } from './entries';

const AFFAIRS_OF_ALL = ['ProvinceConquered', 'FactionEliminated', 'EaglesLost', 'EaglesRecovered'];
const AFFAIRS_OF_ONE = ['TaxCollected', 'UnitTrained'];

/** What a faction should hear as its turn opens, in order of concern. */
export interface News {
  /** Invasions of its land, its marches that were blocked, and a turn that the clock ended. */
  readonly alarms: readonly Entry[];
  /** Its tax and recruits. */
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
  const wars = othersBegan < 0 ? [] : earlier.slice(othersBegan).filter(isWarNews);
  const isOwn = (entry: Entry): boolean => (entry.invaded ?? entry.faction) === faction;
  const isSetback = ({ event }: Entry): boolean =>
    event.type === 'MarchHalted' ? event.data.blocked : sidesOutOfTime(event).length > 0;
  const isFall = ({ event }: Entry): boolean => event.type === 'FactionEliminated';
  return {
    alarms: [...wars, ...earlier.slice(lastOpening + 1).filter(isSetback)].filter(isOwn),
    home,
    abroad: wars.filter((entry) => !isOwn(entry)).sort((a, b) => Number(isFall(b)) - Number(isFall(a))),
  };
}

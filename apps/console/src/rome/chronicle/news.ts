import type { Entry } from './entries';

const AFFAIRS_OF_ALL = ['ProvinceConquered', 'FactionEliminated', 'EaglesLost', 'EaglesRecovered'];
const AFFAIRS_OF_ONE = ['TaxCollected', 'UnitTrained'];

function isOfNote({ event }: Entry): boolean {
  // A battle that the invader won is told by the conquest that follows it.
  return event.type === 'BattleEnded'
    ? event.data.result !== 'attacker'
    : AFFAIRS_OF_ALL.includes(event.type);
}

/** What a faction should hear as its turn opens: its own tax and recruits, then the wars since its last turn. */
export function newsFor(faction: string, entries: readonly Entry[]): Entry[] {
  const opensTurn = ({ event }: Entry): boolean => event.type === 'TurnStarted';
  const opening = entries.findLastIndex((entry) => opensTurn(entry) && entry.faction === faction);
  if (opening < 0) return [];
  const earlier = entries.slice(0, opening);
  const lastOpening = earlier.findLastIndex((entry) => opensTurn(entry) && entry.faction === faction);
  const othersBegan = earlier.findIndex((entry, place) => place > lastOpening && opensTurn(entry));

  const own = entries
    .slice(opening)
    .filter((entry) => entry.faction === faction && AFFAIRS_OF_ONE.includes(entry.event.type));
  return [...own, ...(othersBegan < 0 ? [] : earlier.slice(othersBegan).filter(isOfNote))];
}

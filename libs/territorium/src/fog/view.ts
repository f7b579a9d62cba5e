import type { Viewer } from '@annales/engine';
import type { Colour } from '../content/colours';
import type { TerritoriumEvent } from '../war/messages';
import type { Battle, CommonKnowledge, War } from '../war/war';
import type { Land } from './land';

const UNKNOWN: Land = { kind: 'unknown' };
const EMPTY: Land = { kind: 'seen', owner: null, units: 0, fortified: false, lastSeen: null };

export interface WarView extends CommonKnowledge {
  /** For each of the viewer's sides, what it knows of every territory, in the map's order. */
  readonly lands: Readonly<Partial<Record<Colour, readonly Land[]>>>;
  /** Null unless one of the viewer's sides is fighting in it. */
  readonly battle: Battle | null;
}

/** A side's own holdings, and its reports. No other holding is ever copied into a view. */
export function view(war: War, viewer: Viewer): WarView {
  const { map, rules, seats, turn, active, eliminated, winner } = war;
  const sides = seats.filter((side) => viewer.includes(side));
  const lands = Object.fromEntries(sides.map((side) => [side, landsKnownTo(war, side)]));
  const battle = war.battle && fightsIn(war.battle, viewer) ? war.battle : null;
  return { map, rules, seats, turn, active, eliminated, winner, lands, battle };
}

export function isToldOf(event: TerritoriumEvent, viewer: Viewer): boolean {
  switch (event.type) {
    case 'GameStarted':
    case 'TurnBegan':
    case 'SideEliminated':
    case 'GameWon':
      return true;
    case 'BattleBegan':
    case 'RoundFought':
    case 'BattleEnded':
      return fightsIn(event.data, viewer);
    case 'ChangesSighted':
      return event.data.sightings.length > 0 && viewer.includes(event.data.side);
    default:
      return viewer.includes(event.data.side);
  }
}

/** What one side knows; or with no side, all that the view holds, which for every seat's view is everything. */
export function landsOf({ map, seats, lands }: WarView, side?: Colour): readonly Land[] {
  if (side) return lands[side] ?? map.territories.map(() => UNKNOWN);
  const sights = Object.values(lands);
  return map.territories.map((_, place) => {
    const known = sights.map((sight) => sight[place] ?? UNKNOWN);
    const own = known.find(({ kind }) => kind === 'own');
    if (own || sights.length === seats.length) return own ?? EMPTY;
    return known.reduce((best, land) => (freshness(land) > freshness(best) ? land : best), UNKNOWN);
  });
}

function freshness(land: Land): number {
  return land.kind === 'seen' ? (land.lastSeen ?? Infinity) : 0;
}

function landsKnownTo({ holdings, reports }: War, side: Colour): Land[] {
  return holdings.map((holding, place) => {
    if (holding?.owner === side) return { kind: 'own', ...holding };
    const report = reports[side]?.[place];
    return report ? { kind: 'seen', ...report } : UNKNOWN;
  });
}

function fightsIn({ invader, defender }: Pick<Battle, 'invader' | 'defender'>, viewer: Viewer): boolean {
  return viewer.includes(invader) || viewer.includes(defender);
}

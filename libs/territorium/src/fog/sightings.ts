import type { Colour } from '../content/colours';
import type { Rules } from '../content/rules';
import { Geography, type Place } from '../war/geography';
import type { Sighting, TerritoriumEvent } from '../war/messages';
import { type Holding, optionInForce, type Report, type War } from '../war/war';

/** The steps that a territory sees. */
export function sightOf({ sight, bonuses }: Rules, holding: Holding): number {
  return (optionInForce(holding) === 'vision' ? sight.vision : sight.usual) + bonuses[holding.owner].sight;
}

/** What each side must be told, to know all that it can see in `after`. */
export function sightingsBetween(before: War, after: War): TerritoriumEvent[] {
  const geography = Geography.of(after.map);
  const stirred = stirredPlaces(before, after).map((place) => ({
    place,
    watchers: watchersOf(after, place),
  }));
  return after.seats.flatMap((side) => {
    const uncovered: Sighting[] = [];
    const changed: Sighting[] = [];
    for (const { place, watchers } of stirred) {
      if (after.holdings[place]?.owner === side) continue;
      const known = after.reports[side]?.[place];
      const wasOwn = before.holdings[place]?.owner === side;
      const wasInSight = wasOwn || known?.lastSeen === null;
      if (!wasInSight && !watchers.has(side)) continue;
      const report = reportOn(after.holdings[place], watchers.has(side) ? null : after.turn);
      if (known && isSame(known, report)) continue;
      (wasInSight ? changed : uncovered).push({ territory: geography.at(place).id, ...report });
    }
    return news(after, side, changed, uncovered);
  });
}

function news(war: War, side: Colour, changed: Sighting[], uncovered: Sighting[]): TerritoriumEvent[] {
  const events: TerritoriumEvent[] = [];
  // A rival gets an event even with nothing in it, or a player could count versions to learn who is watching.
  const isRival = side !== war.active && !war.eliminated.includes(side);
  if (isRival || changed.length > 0)
    events.push({ type: 'ChangesSighted', data: { side, sightings: changed } });
  if (uncovered.length > 0) events.push({ type: 'LandUncovered', data: { side, sightings: uncovered } });
  return events;
}

/** All that may look different to anyone, in the map's order, so that the order itself tells nothing. */
function stirredPlaces(before: War, after: War): Place[] {
  const geography = Geography.of(after.map);
  const reach = (holding?: Holding | null): number => (holding ? sightOf(after.rules, holding) : 0);
  const stirred = new Set<Place>();
  after.holdings.forEach((holding, place) => {
    const earlier = before.holdings[place];
    if (holding === earlier) return;
    const seesTheSame = holding?.owner === earlier?.owner && reach(holding) === reach(earlier);
    const steps = seesTheSame ? 0 : Math.max(reach(holding), reach(earlier));
    for (const near of geography.around(place, steps).keys()) stirred.add(near);
  });
  return [...stirred].sort((one, other) => one - other);
}

function watchersOf({ map, rules, holdings }: War, place: Place): Set<Colour> {
  const furthest = rules.sight.vision + Math.max(...Object.values(rules.bonuses).map(({ sight }) => sight));
  const watchers = new Set<Colour>();
  for (const [near, steps] of Geography.of(map).around(place, furthest)) {
    const holding = holdings[near];
    if (holding && steps <= sightOf(rules, holding)) watchers.add(holding.owner);
  }
  return watchers;
}

function reportOn(holding: Holding | null | undefined, lastSeen: number | null): Report {
  if (!holding) return { owner: null, units: 0, fortified: false, lastSeen };
  const { owner, units } = holding;
  return { owner, units, fortified: optionInForce(holding) === 'defend', lastSeen };
}

function isSame(one: Report, other: Report): boolean {
  const looksAlike = one.owner === other.owner && one.units === other.units;
  return looksAlike && one.fortified === other.fortified && one.lastSeen === other.lastSeen;
}

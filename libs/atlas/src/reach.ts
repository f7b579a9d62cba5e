/** All that can be reached from `start`, itself first and the nearest next. */
export function reachFrom<Place>(start: Place, neighboursOf: (place: Place) => Iterable<Place>): Set<Place> {
  const reached = new Set([start]);
  for (const place of reached) {
    for (const neighbour of neighboursOf(place)) reached.add(neighbour);
  }
  return reached;
}

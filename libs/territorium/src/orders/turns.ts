import type { Colour } from '../content/colours';
import type { Rules } from '../content/rules';
import type { Course } from '../war/course';
import { Geography } from '../war/geography';
import type { Levy } from '../war/messages';
import { type Holding, optionInForce, survivors, type War } from '../war/war';

export function endTurn(course: Course): Course {
  const { seats, active, turn } = course.war;
  const playing = survivors(course.war);
  const later = playing.find((side) => seats.indexOf(side) > seats.indexOf(active));
  return later ? beginTurn(course, later, turn) : beginTurn(course, playing[0] ?? active, turn + 1);
}

export function beginTurn(course: Course, side: Colour, turn: number): Course {
  // Before the turn begins, while it still shows which territories marched instead of training.
  const levies = turn > 1 ? leviesOf(course.war, side) : [];
  course.add({ type: 'TurnBegan', data: { side, turn } });
  if (levies.length > 0) course.add({ type: 'UnitsTrained', data: { side, levies } });
  return course.report();
}

/** It depends on the territory alone, so that whoever watches it learns nothing of the others. */
export function levyOf(
  { training, bonuses }: Rules,
  { owner, units }: Pick<Holding, 'owner' | 'units'>,
): number {
  return training + (units === 1 ? bonuses[owner].levy : 0);
}

function leviesOf({ map, rules, holdings }: War, side: Colour): Levy[] {
  const geography = Geography.of(map);
  return holdings.flatMap((holding, place) => {
    if (holding?.owner !== side || optionInForce(holding) !== 'train') return [];
    return [{ territory: geography.at(place).id, units: levyOf(rules, holding) }];
  });
}

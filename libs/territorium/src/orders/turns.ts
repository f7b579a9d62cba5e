import type { Colour } from '../content/colours';
import type { Course } from '../war/course';
import { Geography } from '../war/geography';
import type { Levy } from '../war/messages';
import { optionInForce, survivors, type War } from '../war/war';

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

function leviesOf({ map, rules, holdings }: War, side: Colour): Levy[] {
  const geography = Geography.of(map);
  const camps = holdings.flatMap((holding, place) =>
    holding?.owner === side && optionInForce(holding) === 'train' ? [{ place, units: holding.units }] : [],
  );
  const most = Math.max(...camps.map(({ units }) => units));
  const strongest = camps.find(({ units }) => units === most);
  return camps.map((camp) => ({
    territory: geography.at(camp.place).id,
    units: rules.training + (camp === strongest ? rules.bonuses[side].levy : 0),
  }));
}

import { scriptedDice } from '@annales/engine/testing';
import { BONUSES, COLOURS } from '../content/colours';
import { RULES } from '../content/rules';
import { landsOf } from '../fog/view';
import { territorium } from '../territorium';
import { Course } from '../war/course';
import { Geography } from '../war/geography';
import { holdingAt } from '../war/war';

const IDS = [...'abcdefgh'];

/** Eight territories in a row. */
export const ROW = {
  seed: 'row',
  territories: IDS.map((id, place) => ({
    id,
    name: id.toUpperCase(),
    neighbours: [IDS[place - 1], IDS[place + 1]].filter(Boolean),
  })),
};

const NO_BONUS = Object.fromEntries(Object.keys(BONUSES.red).map((kind) => [kind, 0]));

export const move = (from, to, units) => ({ type: 'Move', data: { from, to, units } });
export const attack = (from, to, units) => ({ type: 'Attack', data: { from, to, units } });
export const choose = (territory, option) => ({ type: 'SetOption', data: { territory, option } });
export const fight = (downTo?) => ({ type: 'Fight', data: { downTo } });
export const RETREAT = { type: 'Retreat', data: {} };
export const END_TURN = { type: 'EndTurn', data: {} };

class Scene {
  constructor(
    readonly war,
    readonly events = [],
  ) {}

  /** The rolls are the invader's and the defender's by turns. */
  ruling(command, rolls = [], actor = this.war.active) {
    const dice = scriptedDice({ picks: rolls });
    const ruling = territorium.decide(this.war, actor, command, dice);
    expect(dice.unused().picks).toEqual([]);
    return ruling;
  }

  after(command, ...rolls) {
    const ruling = this.ruling(command, rolls);
    if (!ruling.ok) throw new Error(ruling.detail);
    return new Scene(ruling.events.reduce(territorium.evolve, this.war), [...ruling.events]);
  }

  /** Every seat ends its turn. */
  nextRound() {
    const next = this.after(END_TURN);
    return next.war.active === this.war.active ? next : next.until(this.war.active);
  }

  until(side) {
    return this.war.active === side ? this : this.after(END_TURN).until(side);
  }

  at(id) {
    return holdingAt(this.war, id);
  }

  told(type) {
    return this.events.findLast((event) => event.type === type)?.data;
  }

  knownTo(side, id) {
    return landsOf(territorium.view(this.war, [side]), side)[Geography.of(ROW).placeOf(id)];
  }
}

/**
 * The first turn of a war on the row, such as `{ a: 'red 5', b: 'blue 3 defend' }`. Seats play in the order in which
 * they first appear. Colours have no bonus but those given.
 */
export function given(garrisons, bonuses = {}) {
  const posts = Object.entries(garrisons).map(([territory, words]) => [territory, ...words.split(' ')]);
  const seats = [...new Set(posts.map(([, side]) => side))];
  const plain = COLOURS.map((colour) => [colour, { ...NO_BONUS, ...bonuses[colour] }]);
  const rules = { ...RULES, bonuses: Object.fromEntries(plain) };
  const course = new Course(
    territorium.evolve(undefined, { type: 'GameStarted', data: { map: ROW, rules, seats } }),
  );
  for (const [territory, side, units, option = 'train'] of posts) {
    course.add({ type: 'HomeSettled', data: { side, territory, units: Number(units) } });
    course.add({ type: 'OptionSet', data: { side, territory, option } });
  }
  for (const side of seats.toReversed()) course.add({ type: 'TurnBegan', data: { side, turn: 1 } });
  return new Scene(course.report().war);
}

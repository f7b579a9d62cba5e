import {
  BEFORE_THE_START,
  decideUndo,
  diceFromSeed,
  pick,
  playCommand,
  revealAll,
  shuffle,
  UNDO,
} from '@annales/engine';
import fc from 'fast-check';
import { territorium } from '../territorium';
import { given, move } from '../testing/given';
import { anyWar, played } from '../testing/played';
import { Course } from '../war/course';
import { Geography } from '../war/geography';
import { STANDING_OPTIONS } from '../war/war';

/** Worked out afresh from the rule, and not from the reports that the war keeps. */
function placesInSight({ map, rules, holdings }, side) {
  const geography = Geography.of(map);
  return new Set(
    holdings.flatMap((holding, place) => {
      if (holding?.owner !== side) return [];
      const steps = ((holding.taken ?? holding.option) === 'vision' ? 3 : 1) + rules.bonuses[side].sight;
      return [...geography.stepsFrom([place], steps).keys()];
    }),
  );
}

/** Changes every holding but those kept. Rivals' look-outs change with them, and so does all that rivals know. */
function disturbed(war, kept, dice) {
  const hidden = shuffle(
    dice,
    war.holdings.filter((_, place) => !kept.has(place)),
  );
  const unseenRivals = hidden.flatMap((holding) => holding?.owner ?? []);
  const holdings = war.holdings.map((holding, place) => {
    if (kept.has(place)) return holding;
    // Who is still in the war is common knowledge, so rivals trade places, and none gains or loses its last.
    const owner = hidden.pop()?.owner ?? pick(dice, ['', ...unseenRivals]);
    const units = 1 + dice.below(30);
    return owner ? { owner, units, ready: units, option: pick(dice, STANDING_OPTIONS), taken: null } : null;
  });
  const course = new Course(war);
  course.war = { ...war, holdings };
  return course.report().war;
}

/** All that a seat is sent when a command is given: any refusal, its events, its view, and what everyone is told. */
function sentTo(side, position, order) {
  const step = playCommand(territorium, position, order, 'dice');
  if (!step.ok) return order.actor === side ? step : undefined;
  const { state } = step.value.position;
  const events = revealAll(territorium, position, step.value.entries, [side]);
  return {
    events: events.map(({ type, data }) => ({ type, data })),
    view: territorium.view(state, [side]),
    progress: [territorium.phase(state), territorium.waitingOn(state), territorium.outcome(state)],
    // How many events a seat's own order makes must tell it nothing, short of ending its turn.
    versions: order.actor === side && order.command.type !== 'EndTurn' && step.value.entries.length,
    canUndo: decideUndo(territorium, step.value.position, side).ok,
  };
}

function anyCommand(war, dice) {
  const [from, to] = [pick(dice, war.map.territories), pick(dice, war.map.territories)];
  const march = { from: from.id, to: pick(dice, [to.id, ...from.neighbours]), units: 1 + dice.below(9) };
  return pick(dice, [
    { type: 'Move', data: march },
    { type: 'Attack', data: march },
    { type: 'SetOption', data: { territory: from.id, option: 'defend' } },
    { type: 'Retreat', data: {} },
  ]);
}

it('tells each side the truth about all that it can see, and calls the rest stale', () => {
  const property = fc.property(anyWar, (setting) => {
    for (const { position } of played(setting, 8)) {
      const war = position.state;
      for (const side of war.seats) {
        const inSight = placesInSight(war, side);
        const truth = war.holdings.map((holding, place) =>
          inSight.has(place) ? `${holding?.owner ?? null} ${holding?.units ?? 0}` : '?',
        );
        const shown = territorium
          .view(war, [side])
          .lands[side].map(({ kind, lastSeen, owner, units }) =>
            kind === 'own' || lastSeen === null ? `${owner} ${units}` : '?',
          );
        expect(shown.join()).toBe(truth.join());
      }
    }
  });
  fc.assert(property, { seed: 8, numRuns: 8 });
});

/** What the seat sees before or after an order, and the ground on which the order is carried out. */
function placesThatMatter(side, position, order) {
  const war = position.state;
  const step = playCommand(territorium, position, order, 'dice');
  const after = step.ok ? step.value.position.state : war;
  const { from, to, territory } = order.command.data;
  const named = order.actor === side ? [] : [from, to, territory];
  const ground = [...named, war.battle?.from, war.battle?.target].filter(Boolean);
  const places = ground.map((id) => Geography.of(war.map).placeOf(id));
  return new Set([...placesInSight(war, side), ...placesInSight(after, side), ...places]);
}

it('sends a seat the same, whatever is changed that it cannot see', () => {
  let changed = 0;
  const property = fc.property(anyWar, (setting) => {
    const dice = diceFromSeed(setting.seed);
    const steps = played(setting, 10);
    steps.slice(1).forEach(({ entries }, index) => {
      const { position } = steps[index];
      const war = position.state;
      const side = pick(dice, territorium.inPlay(war));
      const { actor, command } = entries[0].cause;
      for (const order of [
        { actor, command },
        { actor: side, command: anyCommand(war, dice) },
      ]) {
        const kept = placesThatMatter(side, position, order);
        const other = { ...position, state: disturbed(war, kept, dice) };
        if (kept.size < war.holdings.length) changed++;
        expect(territorium.view(other.state, [side])).toEqual(territorium.view(war, [side]));
        expect(sentTo(side, other, order)).toEqual(sentTo(side, position, order));
      }
    });
  });
  fc.assert(property, { seed: 8, numRuns: 8 });
  expect(changed).toBeGreaterThan(500);
});

it('tells of an undo only those who saw the order', () => {
  const { war } = given({ a: 'red 5', b: 'red 1', c: 'blue 1', h: 'green 1' });
  const start = { ...BEFORE_THE_START, state: war };
  const moved = playCommand(territorium, start, { actor: 'red', command: move('a', 'b', 2) }, 'dice').value;
  const undone = playCommand(territorium, moved.position, { actor: 'red', command: UNDO }, 'dice').value;
  const typesFor = (side) =>
    revealAll(territorium, start, [...moved.entries, ...undone.entries], [side]).map(({ type }) => type);
  expect(war.seats.map(typesFor)).toEqual([['UnitsMoved', 'Rewound'], ['ChangesSighted', 'Rewound'], []]);
  expect(undone.position.state).toEqual(war);
});

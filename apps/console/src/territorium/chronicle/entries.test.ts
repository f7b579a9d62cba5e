import { entriesOf } from './entries';
import { changed, home, logOf, lossOfAsh, seen, uncovered, WAR } from './testing/logs';

const OPENING = [
  home('red', 'ash'),
  uncovered(seen('birch', 'blue', 9), seen('cedar', 'green', 4), seen('elm', null)),
];

function toldAfterOpening(...events) {
  const entries = entriesOf(logOf(...OPENING, ...events), WAR);
  return entries.filter(({ event }) => event.version > OPENING.length).map(({ sentence }) => sentence);
}

it('announces a rival only the first time that it is sighted', () => {
  const log = logOf(
    home('red', 'ash'),
    uncovered(seen('birch', 'blue', 1)),
    uncovered(seen('elm', 'blue', 5)),
  );
  expect(entriesOf(log, WAR).map(({ sentence }) => sentence)).toEqual([
    'Red settled in Ash with 8 units.',
    'Blue was first sighted, with 1 unit in Birch.',
    'Blue was found in Elm, with 5 units.',
  ]);
});

it.each([
  [seen('elm', 'blue', 3), 'Blue marched into Elm with 3 units.'],
  [seen('cedar', 'blue', 2), 'Blue took Cedar from Green.'],
  [seen('birch', null), 'Blue left Birch.'],
  [seen('birch', 'blue', 11), 'Blue’s army in Birch grew to 11.'],
  [seen('birch', 'blue', 9, { fortified: true }), 'Blue fortified Birch.'],
  [seen('birch', 'blue', 9, { lastSeen: 2 }), 'Red lost sight of Birch.'],
])('tells what changed from how a territory looks now: %j', (sighting, sentence) => {
  expect(toldAfterOpening(changed(sighting))).toEqual([sentence]);
});

it('tells the two most striking of many sightings, and counts the rest', () => {
  expect(
    toldAfterOpening(changed(seen('birch', 'blue', 1), seen('elm', 'blue', 3), seen('cedar', 'blue', 2))),
  ).toEqual(['Blue took Cedar from Green. Blue marched into Elm with 3 units. There was 1 more sighting.']);
});

it('tells a battle once, and not again from its sightings', () => {
  expect(toldAfterOpening(...lossOfAsh())).toEqual([
    'Blue invaded Ash from Birch: 6 units against Red’s 2, fortified.',
    'Blue won the round, 80 to 10. Red lost 2 units.',
    'Blue took Ash from Red, with 6 units left.',
  ]);
});

it('leaves out sightings and rounds for a reader who sees every side', () => {
  const log = logOf(home('blue', 'birch'), home('green', 'cedar'), ...OPENING, ...lossOfAsh());
  const battle = entriesOf(log, WAR).slice(WAR.seats.length);
  expect(battle.map(({ event, battle: began }) => [event.type, began])).toEqual([
    ['BattleBegan', 5],
    ['BattleEnded', 5],
  ]);
});

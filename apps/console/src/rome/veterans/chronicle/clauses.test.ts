import { entriesOf } from '../../chronicle/entries';
import { newsFor } from '../../chronicle/news';
import { sceneOf } from '../../replay/scene';
import { weightOf } from '../../rivals/beats';
import { battle, logOf, openingUnder } from '../../testing/opening';

const campaign = openingUnder('veterans', ['romans', 'gauls']);
const at = { faction: 'romans', province: 'etruria' };
const fellBack: [string, object] = ['SquadsFellBack', { ...at, to: 'latium', squads: ['u1', 'u2'] }];
const met: [string, object] = [
  'AdvancesMet',
  { faction: 'gauls', by: 'romans', advances: ['drill', 'mail'] },
];

function entries(...events: [string, object][]) {
  return entriesOf(logOf(...events), campaign.content);
}

it.each<[string, object, string | undefined]>([
  ['BarracksBuilt', at, 'The Romans built a barracks in Etruria.'],
  ['SquadsRested', { ...at, squads: [{}, {}] }, 'The Romans tended the wounded of 2 resting squads.'],
  ['SquadsRested', { ...at, squads: [] }, undefined],
  ['PacesSet', { ...at, paces: [] }, undefined],
  [...fellBack, '2 squads of the Romans fell back from Etruria to Latium.'],
  ['SquadsCaptured', { ...at, squads: ['u1'] }, 'The Romans had 1 squad taken prisoner in Etruria.'],
  [
    'ResearchBegan',
    { ...at, advance: 'mail', readyOn: 3 },
    'The Romans began to research Mail, due in 198\u00a0BC.',
  ],
  ['AdvanceMade', { ...at, advance: 'mail' }, 'The Romans mastered Mail.'],
  [...met, 'The Romans learnt in battle that the Gauls had Drill and Mail.'],
])('tells of %s', (type, data, sentence) => {
  expect(entries([type, data]).at(0)?.sentence).toBe(sentence);
});

it('names the man who fills a gap', () => {
  const [{ sentence }] = entries(['GapFilled', { ...at, unit: 'u1', soldier: { number: 11 } }]);
  expect(sentence).toMatch(/^\w+ \w+ filled a gap in the ranks of the Romans in Etruria\.$/);
});

it('opens a turn with a lost battle, what came of it, and the advance made at home', () => {
  const [began, ended, conquered] = battle(1, 'gauls', 'romans', 'etruria', 'attacker');
  const { alarms, home, abroad } = newsFor(
    'romans',
    entries(
      ['TurnStarted', { faction: 'romans', turn: 1 }],
      ['TurnStarted', { faction: 'gauls', turn: 1 }],
      began,
      ended,
      fellBack,
      conquered,
      met,
      ['AdvancesMet', { faction: 'romans', by: 'gauls', advances: ['drill'] }],
      ['TurnStarted', { faction: 'romans', turn: 2 }],
      ['AdvanceMade', { faction: 'romans', advance: 'mail' }],
    ),
  );
  expect(alarms.map(({ event, battle }) => [event.type, battle])).toEqual([
    ['SquadsFellBack', undefined],
    ['ProvinceConquered', 1],
    ['AdvancesMet', undefined],
  ]);
  expect(home.map(({ event }) => event.type)).toEqual(['AdvanceMade']);
  expect(abroad).toEqual([]);
});

it('shows a retreat on the map, and dwells on it only for those who retreat', () => {
  const [event] = logOf(fellBack);
  expect(sceneOf({ event, backward: false })).toMatchObject({
    provinces: ['etruria', 'latium'],
    kind: 'march',
  });
  expect(weightOf(campaign, event, ['romans'])).toBe('grave');
  expect(weightOf(campaign, event, ['gauls'])).toBeUndefined();
});

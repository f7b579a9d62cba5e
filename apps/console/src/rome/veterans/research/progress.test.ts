import { evolve, type RomeEvent } from '@annales/rome';
import { type Advance, veteransContentOf } from '@annales/rome/veterans';
import { openingUnder } from '../../testing/opening';
import { progressOf, studyOf, witnessesOf } from './progress';

const faction = 'romans';
const events: RomeEvent[] = [
  { type: 'AdvanceMade', data: { faction, advance: 'drill' } },
  { type: 'AdvancesMet', data: { faction, by: 'gauls', advances: ['drill'] } },
  { type: 'ResearchBegan', data: { faction, advance: 'paved-roads', readyOn: 3 } },
];
const campaign = events.reduce(evolve, openingUnder('veterans', [faction, 'gauls']));

function advance(id: string) {
  return veteransContentOf(campaign.content).advances.find((other) => other.id === id) as Advance;
}

it.each([
  ['drill', 'done'],
  ['paved-roads', 'under-way'],
  ['iron-working', 'open'],
  ['mail', 'locked'],
])('finds %s %s', (id, stage) => {
  expect(progressOf(campaign, faction, advance(id)).stage).toBe(stage);
});

it('names only the needs that are still missing', () => {
  expect(progressOf(campaign, faction, advance('mail')).words).toBe('Needs Iron working first.');
});

it('counts down the turns of a study', () => {
  expect(studyOf({ ...campaign, turn: 2 }, faction)).toMatchObject({ turnsLeft: 1, due: '198\u00a0BC' });
  expect(studyOf(campaign, 'gauls')).toBeUndefined();
});

it('knows who has met an advance', () => {
  expect(witnessesOf(campaign, faction, 'drill')).toEqual(['gauls']);
  expect(witnessesOf(campaign, faction, 'mail')).toEqual([]);
});

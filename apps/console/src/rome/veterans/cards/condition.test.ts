import { type Campaign, provinceOf } from '@annales/rome';
import { recruits, SQUAD_SIZE, squadStatisticsOf } from '@annales/rome/veterans';
import { openingUnder } from '../../testing/opening';
import { conditionOf } from './condition';

const opening = openingUnder('veterans', ['romans', 'gauls']);
const [unit] = provinceOf(opening, 'latium').units;

function withHealths(healths: number[], stirred: string[] = []): Campaign {
  const squad = recruits(SQUAD_SIZE).map((man, place) => ({ ...man, health: healths[place] ?? man.health }));
  return { ...opening, veterans: { barracks: [], research: {}, stirred, squads: { [unit.id]: squad } } };
}

it('says nothing of a squad with no wounded, whatever its dead', () => {
  expect(conditionOf(withHealths([0]), 'romans', unit)).toBeUndefined();
});

it('counts the turns that the worst wound needs, and says whether this is one of them', () => {
  expect(conditionOf(withHealths([6, 4]), 'romans', unit)).toBe('Resting: healed in 3 turns.');
  expect(conditionOf(withHealths([6], [unit.id]), 'romans', unit)).toBe(
    'No rest this turn: needs 1 turn to heal.',
  );
});

it('tells how the hospital slows the march', () => {
  const usual = Math.floor(squadStatisticsOf(opening, 'romans', unit.type).movement);
  expect(conditionOf(withHealths(Array(9).fill(1)), 'romans', unit)).toBe(
    `Resting: healed in 6 turns. 9 in hospital: 1 step a turn, not ${usual}.`,
  );
});

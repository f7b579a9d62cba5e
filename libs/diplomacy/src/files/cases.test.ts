import { adjudicateCases, writeUnits } from '.';
import { STANDARD_BOARD } from '../board/standard';

const CASE = { id: 1, phase: 'S1901M', units: { FRANCE: ['A PAR'] }, steps: [] };
const ORDERS = { FRANCE: ['A PAR - BUR'] };
const read = (changes) => adjudicateCases(STANDARD_BOARD, { cases: [{ ...CASE, ...changes }] });

it('reads names of fields in any case, and centres in either spelling', () => {
  const steps = [{ Phase: 's1901m', ORDERS }];
  const [{ next }] = read({ Centres: { france: ['par'] }, steps }).value[0].steps;
  expect([writeUnits(next.units), next.centres]).toEqual([{ FRANCE: ['A BUR'] }, { PAR: 'france' }]);
});

it('knows a power by its name as well as by its id', () => {
  const powers = STANDARD_BOARD.powers.map((power) =>
    power.id === 'france' ? { ...power, name: 'Île de France' } : power,
  );
  const cases = [{ ...CASE, units: { 'ÎLE DE FRANCE': ['A PAR'] }, steps: [{ phase: 'S1901M' }] }];
  const [{ next }] = adjudicateCases({ ...STANDARD_BOARD, powers }, { cases }).value[0].steps;
  expect(writeUnits(next.units)).toEqual({ FRANCE: ['A PAR'] });
});

it.each([
  [
    { steps: [{ phase: 'S1901M', order: ORDERS }] },
    'steps[0].orders: it is missing, but there is "order"; check the spelling.',
  ],
  [{ centers: {}, centres: {} }, 'centers: it is given twice.'],
  [{ units: undefined }, 'units: it is missing.'],
  [{ units: { FRANCE: 'A PAR' } }, 'units.FRANCE: it must be a list in [ ].'],
  [{ units: { FRANCE: Array(200_000).fill(1) } }, 'units.FRANCE[0]: it must be text in quotes.'],
  [{ steps: Array(200_000).fill({}) }, 'steps[0].phase: it is missing.'],
])('names the first field at fault (%#)', (changes, detail) => {
  expect(read(changes).detail).toBe(`cases[0].${detail}`);
});

import { annales, expectComplaint, scratchFolder } from './annales';

const folder = scratchFolder();
const CASE = {
  id: 'burgundy',
  phase: 'F1901M',
  units: { FRANCE: ['A PAR', 'A MAR'], Germany: ['a bur', 'A KIE'] },
  centers: { FRANCE: ['PAR', 'MAR'], GERMANY: ['KIE'] },
  steps: [
    {
      phase: 'F1901M',
      orders: { FRANCE: ['Paris to Burgundy', 'mar s par-bur'], GERMANY: ['Kie - Nor', 'A BUR - MOS'] },
    },
    { phase: 'F1901R', orders: { GERMANY: ['A BUR R GAS'] }, expect: 'ignored' },
    { phase: 'W1901A', orders: {} },
  ],
};
const fileOf = (changes = {}) =>
  folder.write('cases.json', JSON.stringify({ cases: [{ ...CASE, ...changes }] }));

it('plays each step, with bad orders void and missing disbands by distance', () => {
  const FRANCE = ['A BUR', 'A MAR'];
  expect(annales('adjudicate', fileOf(), '--json').json().cases).toEqual([
    {
      id: 'burgundy',
      steps: [
        {
          phase: 'F1901M',
          units: { FRANCE, GERMANY: ['A KIE'] },
          dislodged: { GERMANY: ['A BUR'] },
          voided: [expect.stringContaining('Norway'), expect.stringContaining('no border')],
        },
        { phase: 'F1901R', units: { FRANCE, GERMANY: ['A GAS', 'A KIE'] }, dislodged: {} },
        { phase: 'W1901A', units: { FRANCE, GERMANY: ['A KIE'] }, dislodged: {} },
      ],
    },
  ]);
});

it('says why, in words', () => {
  expect(annales('adjudicate', fileOf()).stdout).toContain(
    "Army Burgundy holds. Dislodged: Germany's 1 against France's 2 (Paris).",
  );
});

it.each([
  [{ units: { FRANCE: ['A NTH'] } }, 'Case burgundy: "A NTH"'],
  [{ units: { PRUSSIA: ['A BER'] } }, 'no power "PRUSSIA"'],
  [{ steps: [{ phase: 'S1902M' }] }, 'The phase that comes here is F1901M'],
  [{ steps: 'none' }, 'cases[0].steps'],
])('refuses %j in one line', (changes, cause) => {
  expectComplaint(['adjudicate', fileOf(changes)], cause);
});

it('does not hang on 300,000 orders, or on quoting a million spaces', () => {
  const steps = [{ phase: 'F1901M', orders: { FRANCE: Array(300_000).fill('par h') } }];
  const cases = [
    { ...CASE, steps },
    { ...CASE, units: { FRANCE: [`A${' '.repeat(1e6)}NTH`] } },
  ];
  expectComplaint(['adjudicate', folder.write('huge.json', JSON.stringify({ cases }))], 'cannot stand there');
});

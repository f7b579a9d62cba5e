import { stepRatio, tellStanding } from './wording';

const score = { wins: 12, losses: 8, draws: 0, stepsPerTurn: 2001, rivalStepsPerTurn: 1000 };
const judged = { status: 'done', failure: null, ahead: null, againstSmart: score, winner: false } as const;

describe('an entry’s standing', () => {
  it.each([
    [{ status: 'waiting', ahead: 0, againstSmart: null }, 'Next in the queue.'],
    [{ status: 'waiting', ahead: 3, againstSmart: null }, 'In the queue, behind 3 other entries.'],
    [{ status: 'running', againstSmart: null }, 'It is being judged.'],
    [{ winner: true }, 'A winner! Against Smart it won 12, lost 8.'],
    [{}, 'It won 12, lost 8, but took more than 2 times Smart’s steps.'],
    [
      { againstSmart: { ...score, wins: 10, draws: 2 } },
      'Smart holds the field: your entry won 10, lost 8, drew 2.',
    ],
  ] as const)('tells %j', (change, sentence) => {
    expect(tellStanding({ ...judged, ...change }, { mostStepRatio: 2 })).toBe(sentence);
  });

  it('never rounds an entry that is too slow down to the limit', () => {
    expect(stepRatio(score)).toBe('2.01×');
  });
});

import type { Remark } from '@annales/arena';
import { distinctErrors, tellViolation } from './faults';

const error: Remark = { round: 1, soldier: 0, team: 'red', kind: 'error', text: 'Oops', line: 3 };

describe('a battle’s faults', () => {
  it('shows an error once, however many soldiers threw it, and only for the teams asked', () => {
    const elsewhere = { ...error, line: 9 };
    const remarks: Remark[] = [
      { ...error, kind: 'log' },
      error,
      { ...error, soldier: 2 },
      { ...error, team: 'blue' },
      elsewhere,
    ];
    expect(distinctErrors(remarks, ['red'])).toEqual([error, elsewhere]);
  });

  it('tells a lost turn from a lost battle', () => {
    expect(tellViolation({ team: 'red', rule: 'idle', count: 1200 })).toMatch(
      /^Red lost 1,200 turns\. A soldier/,
    );
    expect(tellViolation({ team: 'blue', rule: 'endless-loop', count: 1 })).toMatch(
      /^Blue forfeited a battle\./,
    );
  });
});

import { FAULTS } from '../../bench/faults/faults';
import { storm } from '../../bench/faults/storm';
import { findPostgres, NO_POSTGRES } from '../../tools/postgres/programs';
import { describeWith } from '../support/needs';

describeWith(findPostgres() ? undefined : NO_POSTGRES, 'two nodes in a storm', () => {
  it('lose nothing to any kind of fault', async () => {
    const kinds = Object.keys(FAULTS);
    const aftermath = await storm({ seed: 'squall', faults: kinds.length, games: 4 });
    expect(aftermath.flaws).toEqual([]);
    expect(aftermath.faults.toSorted()).toEqual(kinds.toSorted());
    expect(Math.min(aftermath.deadlines, aftermath.computersOrders)).toBeGreaterThan(0);
  }, 240_000);
});

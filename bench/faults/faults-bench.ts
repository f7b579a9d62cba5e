import type { Benchmark } from '../benchmark';
import { storm } from './storm';

const FORECAST = { seed: 'a hundred faults', faults: 100, games: 24 };

export const faultsBench: Benchmark = {
  name: 'faults',
  async run() {
    const { faults, acknowledged, deadlines, computersOrders, flaws } = await storm(FORECAST);
    for (const flaw of flaws) console.error(flaw);
    return [
      {
        name: `${faults.length} faults in ${FORECAST.games} games, with ${deadlines} deadlines and ${computersOrders} computers' orders`,
        unit: 'in all',
        subject: { label: 'things lost, doubled or wrong', value: flaws.length },
        baseline: { label: 'commands acknowledged', value: acknowledged },
        atMost: 0,
      },
    ];
  },
};

import { adjudicate, readOrders, Situation, STANDARD_BOARD } from '@annales/diplomacy';
import type { Comparison } from '../benchmark';
import { median } from '../median';
import { type MovementPhase, samplePhases } from './phases';

const GODIP = { label: 'godip (a quoted figure, not measured here)', value: 1000 };
const TIMES_GODIP = 20;
const WARM_UP_PASSES = 10;
const TIMED_PASSES = 31;

/** As the game reads what players type, which checks each order too. */
function readAndAdjudicate({ position, texts }: MovementPhase): void {
  const situation = new Situation(STANDARD_BOARD, position);
  const orders = Object.entries(texts).map(([power, text]) => {
    const lines = readOrders(situation, text, power);
    return [power, lines.flatMap(({ order }) => (order.ok ? [order.value] : []))] as const;
  });
  adjudicate(situation, Object.fromEntries(orders));
}

function adjudicateParsed({ position, orders }: MovementPhase): void {
  adjudicate(new Situation(STANDARD_BOARD, position), orders);
}

/** In the median pass over all the phases, on one thread. */
function perSecond(phases: readonly MovementPhase[], work: (phase: MovementPhase) => void): number {
  const rates = Array.from({ length: WARM_UP_PASSES + TIMED_PASSES }, () => {
    const start = performance.now();
    for (const phase of phases) work(phase);
    return (1000 * phases.length) / (performance.now() - start);
  });
  return median(rates.slice(WARM_UP_PASSES));
}

export async function measureSpeed(seed: string): Promise<Comparison[]> {
  const { source, phases } = await samplePhases(seed);
  const against = (how: string, value: number): Comparison => ({
    name: `${phases.length} movement phases of ${source}, ${how}`,
    unit: 'phases a second',
    subject: { label: 'Annales', value },
    baseline: GODIP,
  });
  return [
    {
      ...against('adjudicated from parsed orders', perSecond(phases, adjudicateParsed)),
      atLeast: TIMES_GODIP,
    },
    against('read from text and adjudicated', perSecond(phases, readAndAdjudicate)),
  ];
}

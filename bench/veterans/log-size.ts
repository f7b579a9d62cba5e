import { selfplay } from '@annales/engine';
import { type ResolverName, rome } from '@annales/rome';
import type { Comparison } from '../benchmark';
import { MOST_TURNS } from '../campaign/play';

const CAMPAIGNS = 6;
const MOST_TIMES = 5;
const KILOBYTE = 1000;

interface Size {
  bytes: number;
  turns: number;
}

/** Of whole logs as they are exported, from sixteen normal players. A seed draws one goal under any resolver. */
function sizeOfLogs(seed: string, resolver: ResolverName): Size {
  const size = { bytes: 0, turns: 0 };
  const players = rome.sides.map(() => 'normal');
  for (let game = 0; game < CAMPAIGNS; game++) {
    const played = selfplay(rome, {
      players,
      options: { resolver },
      seed: `${seed}/${game}`,
      maxTurns: MOST_TURNS,
    });
    if (!played.ok) throw new Error(played.detail);
    for (const { entries } of played.value.steps) {
      for (const entry of entries) size.bytes += Buffer.byteLength(`${JSON.stringify(entry)}\n`);
      size.turns += entries.filter(({ type }) => type === 'TurnStarted').length;
    }
  }
  return size;
}

export function measureLogs(seed: string): Comparison[] {
  const [veterans, basic] = [sizeOfLogs(seed, 'veterans'), sizeOfLogs(seed, 'basic')];
  const compare = (name: string, share: (size: Size) => number): Comparison => ({
    name,
    unit: 'KB',
    subject: { label: 'veterans', value: share(veterans) / KILOBYTE },
    baseline: { label: 'basic', value: share(basic) / KILOBYTE },
    atMost: MOST_TIMES,
  });
  return [
    compare("a campaign's log", ({ bytes }) => bytes / CAMPAIGNS),
    compare("the log of one faction's turn", ({ bytes, turns }) => bytes / turns),
  ];
}

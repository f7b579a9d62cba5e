import { Cluster } from '../../tools/postgres/cluster';
import type { Benchmark, Comparison } from '../benchmark';
import { growth } from './growth';
import { overload } from './overload';
import { steady } from './steady';
import { throughput } from './throughput';

export const serverBench: Benchmark = {
  name: 'server',
  async run() {
    const cluster = await Cluster.create();
    const comparisons: Comparison[] = [];
    try {
      for (const part of [throughput, steady, growth, overload]) comparisons.push(...(await part(cluster)));
      return comparisons;
    } finally {
      await cluster.discard();
    }
  },
};

import { Option } from 'commander';
import { randomInt } from 'node:crypto';

const RANDOM_SEEDS = 1_000_000_000;

export function seedOption(): Option {
  return new Option('--seed <seed>', 'any text; the same seed gives the same result').default(
    String(randomInt(RANDOM_SEEDS)),
    'a random one, which is reported',
  );
}

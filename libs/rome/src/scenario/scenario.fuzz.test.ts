import { diceFromSeed } from '@annales/engine';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleOf, readScenario } from '.';
import { fuzz } from '../../../engine/src/testing/fuzz';
import { mutatedJson } from '../../../engine/src/testing/mutations';
import { oddsOf } from '../battle/odds';

const example = (name: string) =>
  JSON.parse(readFileSync(join(__dirname, `../../../../examples/${name}.json`), 'utf8'));

const PIKES = example('pikes-against-legions');

it.each([
  ['basic', PIKES],
  ['quick', { ...PIKES, resolver: 'quick' }],
  ['tactical', { ...PIKES, resolver: 'tactical' }],
  ['veterans', example('many-against-two')],
])('fights any %s scenario that it accepts', (_resolver, sample) =>
  fuzz(mutatedJson(sample), 80, (json) => {
    const read = readScenario(json);
    if (!read.ok) return read;
    const { meanAttackerLosses, meanDefenderLosses } = oddsOf(battleOf(read.value), 1, diceFromSeed('fuzz'));
    expect(meanAttackerLosses + meanDefenderLosses).toBeGreaterThanOrEqual(0);
    return read;
  }),
);

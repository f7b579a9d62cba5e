import fc from 'fast-check';
import { fuzz } from '../../../../../libs/engine/src/testing/fuzz';
import { mutatedJson, mutatedText } from '../../../../../libs/engine/src/testing/mutations';
import { firstScenario } from './first-scenario';
import { fragmentOf, readFragment } from './link';

it('refuses a damaged link, or reads one that can be shared again', () => {
  const trial = { seed: '7', runs: 1 } as const;
  const whole = fragmentOf({ scenario: firstScenario(), trial });
  const links = fc.oneof(
    mutatedText(whole),
    mutatedJson(firstScenario()).map((scenario) => fragmentOf({ scenario, trial })),
  );
  return fuzz(links, 50, (link) => {
    const read = readFragment(link);
    if (read.ok) expect(fragmentOf(readFragment(fragmentOf(read.value)).value)).toBe(fragmentOf(read.value));
    return read;
  });
});

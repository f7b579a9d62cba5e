import type { Browser } from 'playwright-core';
import { findChromium, launchChromium } from '../../../tools/chromium';
import { describeWith } from '../../support/needs';

const NO_CHROMIUM = 'Chromium is not on the path. Install it, or set CHROMIUM to its program.';

/** A `describe` with a browser. Without Chromium it says that it skipped; in CI, it fails. */
export function describeInBrowser(name: string, suite: (browser: () => Browser) => void) {
  describeWith(findChromium() ? undefined : NO_CHROMIUM, name, () => {
    let browser: Browser | undefined;
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());
    suite(() => browser ?? unavailable());
  });
}

function unavailable(): never {
  throw new Error(NO_CHROMIUM);
}

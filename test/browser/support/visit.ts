import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { violationsOn } from './axe';

export const DESKTOP = { name: 'desktop', options: { viewport: { width: 1440, height: 900 } } };
export const PHONE = {
  name: 'phone',
  options: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};
export const SCREENS = [DESKTOP, PHONE];

/** For a story that is told at one size, to keep the checks short, unless `EVERY_SCREEN` asks for both. */
export function screensFor(usual: (typeof SCREENS)[number]) {
  return process.env.EVERY_SCREEN === 'true' ? SCREENS : [usual];
}

const PATIENCE_MS = 45_000;
/** The layout is the same, with a quarter of the pixels to paint. */
const COARSE = 0.5;

export interface Visit {
  page: Page;
  /** Console errors, uncaught exceptions and requests to other hosts, so far. */
  faults: string[];
  close(): Promise<void>;
}

/** Opens the main menu as a new visitor. */
export async function visit(
  browser: Browser,
  origin: string,
  screen: { options: BrowserContextOptions } = DESKTOP,
): Promise<Visit> {
  const context = await browser.newContext({
    reducedMotion: 'reduce',
    deviceScaleFactor: COARSE,
    ...screen.options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults: string[] = [];

  page.on('pageerror', (error) => faults.push(`uncaught: ${error.message}`));
  page.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console: ${message.text()}`);
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) faults.push(`outside request: ${url.href}`);
  });

  await page.goto(origin);
  return { page, faults, close: () => context.close() };
}

/** Holds what is on screen against WCAG 2.2 AA, and checks that the page does not scroll sideways. */
export async function expectAccessible(page: Page) {
  expect(await violationsOn(page)).toEqual([]);
  // A phone widens its window to fit the page, so the page is held against the screen.
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

/** The token of the guest that this page has made. */
export async function tokenOf(page: Page): Promise<string> {
  const token = await page.waitForFunction(() => localStorage.getItem('annales.token'));
  return String(await token.jsonValue());
}

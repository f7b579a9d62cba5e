import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The shell comes first: it draws no browser window for each visitor, which saves a quarter of a suite's work. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];
/** A page collects its garbage less often, and so works about a tenth less. */
const ROOMY = '--js-flags=--max-semi-space-size=64';

/** A name for loopback that the browser does not trust, like an address on a home network. */
export const HOME_HOST = 'annales.test';
const LOCAL = [`--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`, '--no-proxy-server'];

/** The browser that `CHROMIUM` names, or else the first one on the path. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('Chromium is not on the path. Install it, or set CHROMIUM to its program.');
  return chromium.launch({ executablePath, args: [...QUIET, ...LOCAL, ROOMY] });
}

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { build, preview } from 'vite';
import { launchChromium } from '../../tools/chromium';
import type { Benchmark, Comparison } from '../benchmark';
import type { Meters } from './harness/meters';

const WINDOW = { width: 1440, height: 900 };
const MIDDLE = { x: WINDOW.width / 2, y: WINDOW.height / 2 };
const DRAG = { radius: 100, steps: 120 };
const WHEEL = { notch: 25, steps: 30 };
const REST_MS = 1000;

export const mapBench: Benchmark = {
  name: 'map',
  async run() {
    const outDir = await mkdtemp(join(tmpdir(), 'annales-map-'));
    try {
      return await buildAndMeasure(outDir);
    } finally {
      await rm(outDir, { recursive: true });
    }
  },
};

async function buildAndMeasure(outDir: string): Promise<Comparison[]> {
  const config = {
    configFile: join(__dirname, '../../apps/console/vite.config.mts'),
    root: join(__dirname, 'harness'),
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  const server = await preview(config);
  try {
    return await visit(server.resolvedUrls?.local[0] ?? '');
  } finally {
    await server.close();
  }
}

async function visit(address: string): Promise<Comparison[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: WINDOW });
    await page.goto(address, { waitUntil: 'networkidle' });
    return await measure(page);
  } finally {
    await browser.close();
  }
}

async function measure(page: Page): Promise<Comparison[]> {
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  await page.waitForTimeout(REST_MS);
  const rest = await metered(page, () => page.waitForTimeout(REST_MS));
  const pan = await meteredMove(page, drag);
  const zoom = await meteredMove(page, wheel);
  const conquest = await metered(page, () => page.mouse.click(MIDDLE.x, MIDDLE.y));
  if (conquest.provinceRenders === 0)
    throw new Error('A conquest rendered no province: the counter is broken.');

  const frameTime = (label: string, { frameTimes }: Meters): Comparison['subject'] => ({
    label,
    value: frameTimes.reduce((sum, time) => sum + time, 0) / frameTimes.length,
  });
  const stillness = (name: string, counter: 'provinceRenders' | 'commits'): Comparison => ({
    name,
    unit: counter === 'commits' ? 'commits' : 'renders',
    subject: { label: 'panning and zooming', value: pan[counter] + zoom[counter] },
    baseline: { label: 'conquering the map', value: conquest[counter] },
    atMost: 0,
  });
  return [
    stillness('Provinces rendered', 'provinceRenders'),
    stillness('React commits of any part of the map', 'commits'),
    {
      name: 'Mean frame of a pan',
      unit: 'ms',
      subject: frameTime('panning', pan),
      baseline: frameTime('at rest', rest),
    },
    {
      name: 'Mean frame of a zoom',
      unit: 'ms',
      subject: frameTime('zooming', zoom),
      baseline: frameTime('at rest', rest),
    },
  ];
}

async function metered(page: Page, act: () => Promise<void>): Promise<Meters> {
  await page.evaluate(() => {
    window.meters = { commits: 0, provinceRenders: 0, frameTimes: [] };
  });
  await act();
  return page.evaluate(() => window.meters);
}

/** A map that ignored the mouse would render nothing too, so this checks that it moved. */
async function meteredMove(page: Page, gesture: (page: Page) => Promise<void>): Promise<Meters> {
  const whereIsRome = async (): Promise<string> =>
    JSON.stringify(await page.getByRole('button', { name: /^Latium/ }).boundingBox());
  const before = await whereIsRome();
  const meters = await metered(page, () => gesture(page));
  if ((await whereIsRome()) === before) throw new Error(`The map did not follow the ${gesture.name}.`);
  return meters;
}

/** Goes nearly round a circle that keeps clear of the plate's edges. */
async function drag({ mouse }: Page): Promise<void> {
  await mouse.down();
  for (let step = 0; step < DRAG.steps; step++) {
    const turn = (2 * Math.PI * step) / DRAG.steps;
    await mouse.move(MIDDLE.x + DRAG.radius * (Math.cos(turn) - 1), MIDDLE.y + DRAG.radius * Math.sin(turn));
  }
  await mouse.up();
}

/** Goes in, and half-way out again. */
async function wheel({ mouse }: Page): Promise<void> {
  for (let step = 0; step < WHEEL.steps; step++) await mouse.wheel(0, -WHEEL.notch);
  for (let step = 0; step < WHEEL.steps / 2; step++) await mouse.wheel(0, WHEEL.notch);
}

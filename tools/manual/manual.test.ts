import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unitsPage } from './units-page';

const ROOT = join(__dirname, '../..');
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const PAGES = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

describe('the manual', () => {
  it('gives today’s units, factions and prices (if not: npm run manual)', () => {
    expect(read('docs/units.md')).toBe(unitsPage());
  });

  it('lists every page in the README', () => {
    expect(PAGES.filter((page) => !read('README.md').includes(`(docs/${page})`))).toEqual([]);
  });

  it.each(['README.md', 'CREDITS.md', ...PAGES.map((page) => `docs/${page}`)])(
    'has no dead link in %s',
    (page) => {
      const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
      expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
    },
  );
});

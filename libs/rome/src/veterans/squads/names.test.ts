import { FACTIONS } from '../../content/factions';
import { soldierName } from './names';

describe("a soldier's name", () => {
  it.each([...FACTIONS.map(({ id }) => id), 'independents'])(
    'among the %s is shared by nobody who ever served in his squad',
    (faction) => {
      for (const unit of ['u1', 'u77', 'u1024']) {
        const names = Array.from({ length: 100 }, (_, index) => soldierName(faction, unit, index + 1));
        expect(new Set(names).size).toBe(100);
        expect(names.filter((name) => /undefined|^(\w+) son of \1$/.test(name))).toEqual([]);
      }
    },
  );
});

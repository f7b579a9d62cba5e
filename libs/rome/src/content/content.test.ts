import { FACTIONS } from './factions';
import { ABILITIES, UNIT_CLASSES } from './unit-type';
import { UNIT_DESIGNS } from './units';

const designsOf = ({ roster }) => roster.map((type) => UNIT_DESIGNS.find((design) => design.type === type));

describe('rosters', () => {
  it('differ between all sixteen factions, and between them use every unit type', () => {
    expect(new Set(FACTIONS.map(({ roster }) => roster.toSorted().join())).size).toBe(16);
    expect(new Set(FACTIONS.flatMap(({ roster }) => roster))).toEqual(
      new Set(UNIT_DESIGNS.map(({ type }) => type)),
    );
  });

  it.each(FACTIONS)('give $name infantry, cavalry and artillery', (faction) => {
    const classes = designsOf(faction).map((design) => design.class);
    expect(classes).toEqual(expect.arrayContaining(['infantry', 'cavalry', 'artillery']));
  });

  it('cover every class and ability', () => {
    expect(new Set(UNIT_DESIGNS.map((design) => design.class))).toEqual(new Set(UNIT_CLASSES));
    expect(new Set(UNIT_DESIGNS.flatMap(({ abilities }) => abilities))).toEqual(new Set(ABILITIES));
  });

  it.each([
    ['legionary-eagle', ['romans']],
    ['berserker-rage', ['gauls', 'britons', 'germanics']],
  ])('keep %s to %j', (ability, factions) => {
    const fielding = FACTIONS.filter((faction) =>
      designsOf(faction).some(({ abilities }) => abilities.includes(ability)),
    );
    expect(fielding.map(({ id }) => id)).toEqual(factions);
  });

  it('give a charge to no infantry or artillery, and two or more turns to elephants', () => {
    const ofClass = (...classes) => UNIT_DESIGNS.filter((design) => classes.includes(design.class));
    expect(ofClass('infantry', 'artillery').filter(({ charge }) => charge !== 0)).toEqual([]);
    expect(ofClass('elephant').filter(({ turns }) => turns < 2)).toEqual([]);
  });
});

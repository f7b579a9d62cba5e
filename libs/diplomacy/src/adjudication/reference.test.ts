import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Geography } from '../board/geography';
import { STANDARD_BOARD } from '../board/standard';
import { adjudicateCases } from '../files/cases';
import { writePosition, writeUnits } from '../files/notation';
import { describeWithReference } from '../testing/reference';

describeWithReference('the reference data', (folder) => {
  const read = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

  describe.each(['datc.json', 'real-games.json'])('%s', (name) => {
    it.each(read(name).cases.map((written) => [written.id, written]))('%s', (_id, written) => {
      const { value, detail } = adjudicateCases(STANDARD_BOARD, { cases: [written] });
      expect(detail).toBeUndefined();
      for (const [index, { phase, next }] of value[0].steps.entries()) {
        const { expect: board, centersAfter } = written.steps[index];
        const found = { units: writeUnits(next.units), dislodged: writeUnits(next.dislodged) };
        expect({ phase, ...found }).toEqual({ phase, ...board });
        if (centersAfter) expect(writePosition(next).centers).toEqual(centersAfter);
      }
    });
  });

  it('has the same board', () => {
    const map = read('standard-map.json');
    const geography = Geography.of(STANDARD_BOARD);
    const provinces = geography.areas.map(({ id, name, terrain, centre, home, coasts }) => {
      return {
        id,
        name,
        kind: terrain,
        supplyCenter: !!centre,
        home: home?.toUpperCase() ?? null,
        coasts: coasts.toSorted(),
      };
    });
    const stepsOf = (kind) => {
      const places = [...new Set(STANDARD_BOARD.borders[kind].flat())];
      return Object.fromEntries(places.map((at) => [at, geography.stepsOf({ kind, at }).toSorted()]));
    };
    expect(provinces).toEqual(map.provinces);
    expect([stepsOf('army'), stepsOf('fleet')]).toEqual([map.armyAdjacency, map.fleetAdjacency]);
    expect(writeUnits(STANDARD_BOARD.units)).toEqual(map.startingUnits);
  });
});

import { encloses, outlineOf, packLine } from '@annales/atlas';
import fc from 'fast-check';
import { gridOf } from '../testing/sketch';
import { trace } from './trace';

it('traces a shared border once, with the greater owner on its left', () => {
  const shared = trace(gridOf('01', '01')).filter(({ right }) => right === 0);
  expect(shared).toEqual([{ left: 1, right: 0, line: [0, 1, 2].map((y) => ({ x: 1, y })) }]);
});

it('traces an enclave as one loop', () => {
  const [loop, ...others] = trace(gridOf('000', '010', '000')).filter(({ left }) => left === 1);
  expect(others).toEqual([]);
  expect(loop.line).toHaveLength(5);
  expect(loop.line.at(-1)).toEqual(loop.line[0]);
});

it('gives borders from which any realm is outlined exactly', () => {
  const rows = fc.array(fc.stringMatching(/^[012.]{5}$/), { minLength: 1, maxLength: 5 });
  const property = fc.property(rows, fc.subarray(['0', '1', '2']), (sketch, realm) => {
    const owners = gridOf(...sketch);
    const borders = trace(owners).map(({ left, right, line }) => ({
      left: `${left}`,
      right: `${right}`,
      line: packLine(line),
    }));
    const outline = outlineOf(borders, realm);
    owners.forEach((owner, x, y) => {
      expect(encloses(outline, { x: x + 0.5, y: y + 0.5 })).toBe(realm.includes(`${owner}`));
    });
  });
  fc.assert(property, { seed: 1 });
});

import { changesBetween } from './changes';

it('names what was changed, added and removed', () => {
  expect(changesBetween({ gold: 5, sides: ['a'], gone: 1 }, { gold: 7, sides: ['a', 'b'] })).toEqual([
    { path: ['gold'], before: 5, after: 7 },
    { path: ['sides', '1'], after: 'b' },
    { path: ['gone'], before: 1 },
  ]);
});

it('follows the items of a list by their ids', () => {
  const [first, second] = [
    { id: 'u1', soldiers: 80 },
    { id: 'u2', soldiers: 60 },
  ];
  expect(changesBetween({ army: [first, second] }, { army: [{ ...second, soldiers: 9 }] })).toEqual([
    { path: ['army', 'u1'], before: first },
    { path: ['army', 'u2', 'soldiers'], before: 60, after: 9 },
  ]);
});

it('shows the first state as added, with its lists as they are', () => {
  expect(changesBetween(undefined, { army: [{ id: 'u1' }] })).toEqual([
    { path: ['army'], after: [{ id: 'u1' }] },
  ]);
});

import { SharedParts } from './shared-parts';

const map = (...names: string[]) => Object.fromEntries(names.map((name) => [name, 'land'.repeat(1000)]));

it('gives equal states one copy of a large field, and changes nothing that a rule could see', () => {
  const parts = new SharedParts();
  const states = [map('a', 'b'), map('a', 'b'), map('b', 'a')].map((content) => ({
    turn: 1,
    content,
    over: null,
  }));
  const [first, twin, reordered] = states.map((state) => parts.share(state));
  expect(JSON.stringify([first, twin, reordered])).toBe(JSON.stringify(states));
  expect(twin.content).toBe(first.content);
  expect(reordered.content).not.toBe(first.content);
});

it.each([[undefined], [7], [['x', 'o']]])('leaves the state %j as it is', (state) => {
  expect(new SharedParts().share(state)).toBe(state);
});

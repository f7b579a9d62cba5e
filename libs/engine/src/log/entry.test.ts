import reference from 'canonicalize';
import fc from 'fast-check';
import { canonical } from './entry';

it('spells any JSON as the reference implementation of RFC 8785 does', () => {
  const anyText = fc.string({
    unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)),
  });
  const json = fc.oneof(
    fc.jsonValue({ stringUnit: 'binary' }),
    fc.dictionary(anyText, anyText, { maxKeys: 300 }),
  );
  fc.assert(
    fc.property(json, (value) => expect(canonical(value)).toBe(reference(value))),
    { seed: 8785, numRuns: 500 },
  );
});

it('orders keys that look like numbers as text, and leaves out what is undefined', () => {
  expect(canonical({ b: undefined, 9: [undefined], 10: -0, a: 1e21 })).toBe('{"10":0,"9":[null],"a":1e+21}');
});

it.each([NaN, Infinity])('refuses %d', (number) => {
  expect(() => canonical({ number })).toThrow();
});

import { diceFromKey, diceFromSeed } from './cipher-dice';
import { pick, shuffle } from './dice';
import { naturalLog } from './normal';

const times = (count, roll) => Array.from({ length: count }, roll);

/** Pearson's statistic for counts against the shares that they should have. */
function chiSquared(counts, shares) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.reduce(
    (sum, count, bin) => sum + (count - total * shares[bin]) ** 2 / (total * shares[bin]),
    0,
  );
}

describe('cipher dice', () => {
  it('reads the ChaCha20 stream of its key (RFC 8439, A.1, vectors 1 and 2)', () => {
    const dice = diceFromKey('00'.repeat(32));
    const words = times(17, () => dice.fraction() * 2 ** 32);
    expect([words[0], words[1], words[16]]).toEqual([0xade0b876, 0x903df1a0, 0xbee7079f]);
  });

  it('does not repeat itself when it refills', () => {
    const dice = diceFromSeed('long');
    expect(new Set(times(3000, () => dice.fraction())).size).toBe(3000);
  });

  it('gives the same rolls for the same seed, and others for another', () => {
    expect(diceFromSeed('a').fraction()).toBe(diceFromSeed('a').fraction());
    expect(diceFromSeed('a').fraction()).not.toBe(diceFromSeed('b').fraction());
  });

  it('favours no result, even of a count that does not divide the words evenly', () => {
    const dice = diceFromSeed('thirds');
    const counts = [0, 0, 0];
    times(30_000, () => counts[Math.floor(dice.below(3 * 2 ** 30) / 2 ** 30)]++);
    expect(chiSquared(counts, [1 / 3, 1 / 3, 1 / 3])).toBeLessThan(13.82); // 2 degrees of freedom, p = 0.001
  });

  it('shuffles into every order equally often', () => {
    const dice = diceFromSeed('shuffle');
    const counts = { abc: 0, acb: 0, bac: 0, bca: 0, cab: 0, cba: 0 };
    times(6000, () => counts[shuffle(dice, ['a', 'b', 'c']).join('')]++);
    expect(chiSquared(Object.values(counts), Array(6).fill(1 / 6))).toBeLessThan(20.52); // 5 degrees
  });

  it('cannot pick from nothing', () => {
    expect(() => pick(diceFromSeed('none'), [])).toThrow('nothing to pick');
  });
});

describe('the normal sampler', () => {
  const dice = diceFromSeed('normal');
  const samples = times(200_000, () => dice.normal());
  const moment = (power) => samples.reduce((sum, x) => sum + x ** power, 0) / samples.length;

  it('has the moments of the standard normal, each within four standard errors', () => {
    const tolerance = (variance) => 4 * Math.sqrt(variance / samples.length);
    expect(Math.abs(moment(1))).toBeLessThan(tolerance(1));
    expect(Math.abs(moment(2) - 1)).toBeLessThan(tolerance(2));
    expect(Math.abs(moment(3))).toBeLessThan(tolerance(15));
    expect(Math.abs(moment(4) - 3)).toBeLessThan(tolerance(96));
  });

  it('fills each band as the normal table says, tails included', () => {
    const edges = [-3, -2, -1, -0.5, 0, 0.5, 1, 2, 3, Infinity];
    const lowerHalf = [0.00135, 0.0214, 0.135905, 0.149882, 0.191462];
    const counts = edges.map(() => 0);
    samples.forEach((x) => counts[edges.findIndex((edge) => x < edge)]++);
    expect(chiSquared(counts, [...lowerHalf, ...lowerHalf.toReversed()])).toBeLessThan(27.88); // 9 degrees
  });

  it.each([1, 0.999, 0.75, 0.5, 0.4999, 0.01, 2 ** -32])('takes the logarithm of %d', (x) => {
    expect(naturalLog(x)).toBeCloseTo(Math.log(x), 13);
  });
});

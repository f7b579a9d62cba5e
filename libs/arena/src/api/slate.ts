import type { Place } from './contents';

const GOLDEN = 0x9e3779b9;
const WORD_VALUES = 0x1_0000_0000;

/** The finaliser of Austin Appleby's MurmurHash3. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** What the battle keeps for one soldier. Even its random numbers are its own, so it cannot signal through them. */
export class Slate {
  attacks = 0;
  target: Place | undefined;
  private counter: number;

  constructor(armySeed: number, soldier: number) {
    this.counter = scramble(armySeed + scramble(soldier));
  }

  random(): number {
    this.counter = (this.counter + GOLDEN) | 0;
    return scramble(this.counter) / WORD_VALUES;
  }
}

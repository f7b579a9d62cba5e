import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Dice } from './dice';
import { sampleNormal } from './normal';

const WORD_VALUES = 0x1_0000_0000;
const BLOCK_BYTES = 64;
const BLOCKS_PER_REFILL = 32;
const NONCE = new Uint8Array(12);
const ZEROS = new Uint8Array(BLOCK_BYTES * BLOCKS_PER_REFILL);

/** Dice that read the ChaCha20 stream of a key as little-endian 32-bit words. */
class CipherDice implements Dice {
  private readonly bytes = new Uint8Array(ZEROS.length);
  private readonly words = new DataView(this.bytes.buffer);
  private offset = ZEROS.length;
  private nextBlock = 0;

  constructor(private readonly key: Uint8Array) {}

  fraction(): number {
    return this.word() / WORD_VALUES;
  }

  below(count: number): number {
    // Words past the last whole multiple of `count` would favour the low results.
    const fairWords = Math.floor(WORD_VALUES / count) * count;
    let word = this.word();
    while (word >= fairWords) word = this.word();
    return word % count;
  }

  normal(): number {
    return sampleNormal(this);
  }

  private word(): number {
    if (this.offset === ZEROS.length) this.refill();
    const word = this.words.getUint32(this.offset, true);
    this.offset += Uint32Array.BYTES_PER_ELEMENT;
    return word;
  }

  private refill(): void {
    chacha20(this.key, NONCE, ZEROS, this.bytes, this.nextBlock);
    this.nextBlock += BLOCKS_PER_REFILL;
    this.offset = 0;
  }
}

export function diceFromKey(key: string): Dice {
  return new CipherDice(hexToBytes(key));
}

/** Dice for whatever is not a game's own roll: self-play, computer players, odds. */
export function diceFromSeed(seed: string): Dice {
  return new CipherDice(sha256(utf8ToBytes(seed)));
}

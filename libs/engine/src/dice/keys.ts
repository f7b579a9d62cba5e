import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { diceFromKey } from './cipher-dice';
import type { Dice } from './dice';

/** The key that the event at `version` promises. Without the secret, no key says anything of the next. */
export function keyPromisedAt(secret: string, version: number): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`dice ${version}`)));
}

export function promiseOf(key: string): string {
  return bytesToHex(sha256(hexToBytes(key)));
}

/** Dice that take up their key at the first roll, so that a command that rolls nothing spends nothing. */
export class SealedDice implements Dice {
  private opened?: { readonly key: string; readonly dice: Dice };

  constructor(private readonly findKey: () => string) {}

  get spentKey(): string | undefined {
    return this.opened?.key;
  }

  fraction(): number {
    return this.open().fraction();
  }

  below(count: number): number {
    return this.open().below(count);
  }

  normal(): number {
    return this.open().normal();
  }

  private open(): Dice {
    if (!this.opened) {
      const key = this.findKey();
      this.opened = { key, dice: diceFromKey(key) };
    }
    return this.opened.dice;
  }
}

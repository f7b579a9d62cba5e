import type { Dice } from '@annales/engine';
import { noiseFrom } from '../noise';
import type { Lattice } from './lattice';

/** The grains of the lobes and of the gulfs, as shares of the lattice's width. */
const LOBES = 0.2;
const GULFS = 0.24;
const CAPE_PIXELS = 190;
const BANK_SLOPE = 2.6;
const WEIGHTS = { lobes: 0.7, gulfs: 1.5, capes: 0.25, falloff: 1.1 };

/** Where the land likes to grow. It falls away to the rim, and winding valleys cut it into lobes. */
export function heightsOn(lattice: Lattice, dice: Dice): (cell: number) => number {
  const lobes = noiseFrom(dice, lattice.width * LOBES);
  const gulfs = noiseFrom(dice, lattice.width * GULFS);
  const capes = noiseFrom(dice, CAPE_PIXELS);
  return (cell) => {
    const at = lattice.centreOf(cell);
    const across = (2 * at.x) / lattice.width - 1;
    const down = (2 * at.y) / lattice.height - 1;
    const remoteness = across * across + down * down;
    const bank = Math.min(1, BANK_SLOPE * Math.abs(gulfs(at)));
    const relief = WEIGHTS.lobes * lobes(at) + WEIGHTS.gulfs * bank + WEIGHTS.capes * capes(at);
    return relief - WEIGHTS.falloff * remoteness * (1 + remoteness);
  };
}

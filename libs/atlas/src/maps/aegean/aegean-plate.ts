import type { SeaPlate } from '../../plate/plate';
import plate from './plate.json';

/** Kept out of the library's index, so that only those who draw the map load it. */
export const AEGEAN_PLATE = plate as SeaPlate;

import { type Colour, colourName } from '@annales/territorium';
import { colourOf } from '../../map';

/** Darkened, so that the palest colour can carry a thin line. */
export function bannerOf(side: Colour): { name: string; colour: string } {
  return { name: colourName(side), colour: `color-mix(in srgb, ${colourOf(side)} 85%, var(--ink))` };
}

import centurion from '~icons/game-icons/centurion-helmet';
import spartan from '~icons/game-icons/spartan-helmet';
import type { Team } from '@annales/arena';

export interface Arms {
  /** SVG paths: the outline about the origin, in a square of side 1; the device in the icons' own square. */
  readonly outline: string;
  readonly device: string;
  /** The outline where it is only a few pixels wide, and must differ from the other side's all the more. */
  readonly speck: string;
}

export const DEVICE_SIDE = 512;
/** Of the shield's square. */
export const DEVICE_SHARE = 0.52;

const ROUND = 'M-.42 0a.42 .42 0 1 0 .84 0a.42 .42 0 1 0 -.84 0z';

function pathOf(icon: string): string {
  return / d="([^"]+)"/.exec(icon)?.[1] ?? '';
}

/** The sides differ in shape, so that colour is never all that tells them apart. */
export const SHIELDS: Readonly<Record<Team, Arms>> = {
  red: {
    outline: 'M-.36 -.36Q0 -.47 .36 -.36V.36Q0 .47 -.36 .36z',
    speck: 'M-.42 -.42h.84v.84h-.84z',
    device: pathOf(centurion),
  },
  blue: { outline: ROUND, speck: 'M0 -.5L.5 0L0 .5L-.5 0z', device: pathOf(spartan) },
};

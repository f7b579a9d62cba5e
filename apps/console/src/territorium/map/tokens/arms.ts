import type { Colour } from '@annales/territorium';
import crown from '~icons/game-icons/crown';
import dolphin from '~icons/game-icons/dolphin';
import foxHead from '~icons/game-icons/fox-head';
import lion from '~icons/game-icons/lion';
import oakLeaf from '~icons/game-icons/oak-leaf';
import raven from '~icons/game-icons/raven';
import stoneTower from '~icons/game-icons/stone-tower';
import sun from '~icons/game-icons/sun';
import trident from '~icons/game-icons/trident';

interface Arms {
  readonly colour: string;
  /** The markup of an icon. */
  readonly emblem: string;
  /** Too pale to bear a pale emblem. */
  readonly isPale?: boolean;
}

const NOBODY: Arms = { colour: '#8f7f5c', emblem: stoneTower };

const ARMS: Readonly<Record<Colour, Arms>> = {
  red: { colour: '#c0302b', emblem: lion },
  blue: { colour: '#2a5cc4', emblem: dolphin },
  green: { colour: '#3a8a30', emblem: oakLeaf },
  yellow: { colour: '#ecc012', emblem: sun, isPale: true },
  purple: { colour: '#8d35a8', emblem: crown },
  orange: { colour: '#e56f0c', emblem: foxHead },
  teal: { colour: '#0f918f', emblem: trident },
  black: { colour: '#1b2130', emblem: raven },
};

const BY_SIDE = new Map<string | null, Arms>(Object.entries(ARMS));

export function armsOf(side: string | null): Arms {
  return BY_SIDE.get(side) ?? NOBODY;
}

/** As CSS. */
export function colourOf(side: string): string {
  return armsOf(side).colour;
}

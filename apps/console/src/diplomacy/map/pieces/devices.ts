import { type MapName, mapNameOf } from '@annales/diplomacy';
import anchor from '~icons/game-icons/anchor';
import sun from '~icons/game-icons/barbed-sun';
import bear from '~icons/game-icons/bear-head';
import boar from '~icons/game-icons/boar';
import bull from '~icons/game-icons/bull';
import diamond from '~icons/game-icons/cut-diamond';
import eagle from '~icons/game-icons/eagle-emblem';
import eagleHead from '~icons/game-icons/eagle-head';
import elephant from '~icons/game-icons/elephant';
import eye from '~icons/game-icons/eye-of-horus';
import lily from '~icons/game-icons/fleur-de-lys';
import horse from '~icons/game-icons/horse-head';
import palace from '~icons/game-icons/indian-palace';
import laurels from '~icons/game-icons/laurels';
import lion from '~icons/game-icons/lion';
import lotus from '~icons/game-icons/lotus';
import mountains from '~icons/game-icons/mountains';
import owl from '~icons/game-icons/owl';
import helmet from '~icons/game-icons/spartan-helmet';
import tiger from '~icons/game-icons/tiger-head';
import wings from '~icons/game-icons/winged-emblem';
import wolf from '~icons/game-icons/wolf-head';
import type { Cast, Power } from '../powers';

const CRESCENT = `<svg viewBox="0 0 24 24" fill="currentColor">
  <path d="M17.4 5.6A9.5 9.5 0 1 0 17.4 18.4A7.4 7.4 0 1 1 17.4 5.6Z"/>
  <path d="M14 12l8-2.6-4.9 6.8V7.8l4.9 6.8Z"/>
</svg>`;

const DEVICES: Readonly<Record<MapName, Partial<Record<Power, string>>>> = {
  standard: {
    austria: eagle,
    england: lion,
    france: lily,
    germany: eagleHead,
    italy: laurels,
    russia: bear,
    turkey: CRESCENT,
  },
  antiquity: {
    carthage: elephant,
    dacia: wolf,
    egypt: eye,
    gaul: boar,
    iberia: bull,
    macedon: sun,
    numidia: horse,
    pontus: CRESCENT,
    rome: eagle,
    syria: anchor,
  },
  aegean: { athens: owl, sparta: helmet, persia: wings },
  india: {
    afghanistan: mountains,
    bengal: lotus,
    carnatic: elephant,
    delhi: palace,
    hyderabad: diamond,
    mysore: tiger,
    poona: horse,
  },
};

/** As SVG. Only the powers of a built-in map have one. */
export function deviceIn(cast: Cast | undefined, power: Power): string | undefined {
  const map = cast && mapNameOf(cast);
  return map && DEVICES[map][power];
}

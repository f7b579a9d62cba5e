import { memo, useId, type ReactElement } from 'react';
import { useMap } from '../view/map-context';
import styles from './colouring.module.css';
import { Tint, type Band } from './tint';

/** `open` is somewhere to go freely, `distant` somewhere to go in time, and `hostile` somewhere to attack. */
export type Tone = 'hovered' | 'selected' | 'open' | 'distant' | 'hostile';

const LIGHT = '#fffbe8';
const GOLD = '#f2b51d';
const BLOOD = '#b3140c';

const LOOKS: Record<Tone, { opacity: number; bands: readonly Band[] }> = {
  hovered: { opacity: 0.22, bands: [{ colour: LIGHT, width: 4, opacity: 0.8 }] },
  selected: {
    opacity: 0.2,
    bands: [
      { colour: GOLD, width: 16, opacity: 0.4 },
      { colour: GOLD, width: 9, opacity: 1 },
      { colour: 'var(--ink)', width: 3.6, opacity: 1 },
    ],
  },
  open: {
    opacity: 0.16,
    bands: [
      { colour: LIGHT, width: 14, opacity: 0.4 },
      { colour: LIGHT, width: 6, opacity: 1 },
      { colour: 'var(--ink)', width: 1.4, opacity: 0.9 },
    ],
  },
  distant: { opacity: 0.05, bands: [{ colour: LIGHT, width: 3, opacity: 0.8 }] },
  hostile: {
    opacity: 1,
    bands: [
      { colour: BLOOD, width: 13, opacity: 0.25 },
      { colour: BLOOD, width: 5, opacity: 0.95 },
    ],
  },
};

/** Lights one region. Hostile land is hatched, so that colour is not all that sets it apart. It belongs in `OnLand`. */
export const Highlight = memo(function Highlight({
  region,
  tone,
}: {
  region: string;
  tone: Tone;
}): ReactElement {
  const hatching = useId();
  const { shore } = useMap().chart.shapeOf([region]);
  const isHatched = tone === 'hostile';
  return (
    <>
      {isHatched && (
        <pattern
          id={hatching}
          width={6}
          height={6}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width={6} height={6} fill={LIGHT} fillOpacity={0.2} />
          <rect width={1.2} height={6} fill={BLOOD} fillOpacity={0.36} />
        </pattern>
      )}
      <Tint regions={[region]} fill={isHatched ? `url(#${hatching})` : LIGHT} {...LOOKS[tone]} />
      <path className={styles.shore} d={shore} />
    </>
  );
});

/** Dims the whole plate but for some regions. It belongs in `OnLand`. */
export function Shade({ except }: { except: readonly string[] }): ReactElement {
  const { chart } = useMap();
  const { width, height } = chart.plate;
  return <path className={styles.shade} d={`M0 0H${width}V${height}H0Z${chart.shapeOf(except).area}`} />;
}

/** Flares once, when it first appears. It belongs in `OnLand`. */
export function Flash({ region, colour }: { region: string; colour: string }): ReactElement {
  return <path className={styles.flash} d={useMap().chart.shapeOf([region]).area} fill={colour} />;
}

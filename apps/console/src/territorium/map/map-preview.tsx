import { pathOf, unpackLine, type Plate } from '@annales/atlas';
import { generatePlate, REGION_COUNTS } from '@annales/atlas/generated';
import { memo, useDeferredValue, useMemo, type ReactElement } from 'react';
import type { Cut } from '../../map/ground/paint-ground';
import { PaintedGround } from '../../map/ground/painted-ground';
import { Scenery } from '../../map/ground/scenery';
import styles from './map-preview.module.css';

const PREVIEW_PIXELS = 600_000;
const ASPECT = 1.5;

interface MapPreviewProps {
  readonly seed: string;
  readonly territories: number;
}

/** Every preview has the same shape, so that a form does not jump when its seed changes. */
function cutRound(plate: Plate): Cut {
  const width = Math.max(plate.width, plate.height * ASPECT);
  const height = width / ASPECT;
  return { left: (plate.width - width) / 2, top: (plate.height - height) / 2, width, height };
}

const Picture = memo(function Picture({ seed, territories }: MapPreviewProps): ReactElement {
  const plate = useMemo(() => generatePlate(seed, territories), [seed, territories]);
  const cut = useMemo(() => cutRound(plate), [plate]);
  const { borders, coasts, scenery } = plate;
  return (
    <span className={styles.preview} role="img" aria-label={`The map ${seed}, of ${territories} territories`}>
      <PaintedGround plate={plate} cut={cut} pixels={PREVIEW_PIXELS} />
      <svg viewBox={`${cut.left} ${cut.top} ${cut.width} ${cut.height}`}>
        <Scenery features={scenery.filter(({ kind }) => kind === 'peak')} />
        <path className={styles.borders} d={pathOf(borders.map(({ line }) => unpackLine(line)))} />
        <path className={styles.coasts} d={pathOf(coasts.flat().map(({ line }) => unpackLine(line)))} />
      </svg>
    </span>
  );
});

/** A still picture of a map, as wide as its container. It shows nothing for a count that no map can have. */
export function MapPreview(props: MapPreviewProps): ReactElement | null {
  // A large map is slow enough to draw that it would hold up typing.
  const seed = useDeferredValue(props.seed);
  const count = useDeferredValue(props.territories);
  const isPossible = Number.isInteger(count) && count >= REGION_COUNTS.least && count <= REGION_COUNTS.most;
  return isPossible ? <Picture seed={seed} territories={count} /> : null;
}

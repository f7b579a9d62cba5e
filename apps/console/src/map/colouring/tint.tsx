import { useId, type ReactElement } from 'react';
import { useMap } from '../view/map-context';

/** Strokes along a shore are narrower and fainter, or a small island would be all edge. */
const SHORE = { width: 0.6, opacity: 0.75 };

export interface Band {
  readonly colour: string;
  readonly width: number;
  readonly opacity: number;
}

interface TintProps {
  readonly regions: readonly string[];
  readonly fill: string;
  readonly opacity: number;
  /** Strokes along the edge, of which only the inner half shows. */
  readonly bands: readonly Band[];
}

/** Colours some regions as one, the way a brush leaves more paint at the edge. It belongs in `OnLand`. */
export function Tint({ regions, fill, opacity, bands }: TintProps): ReactElement {
  const id = useId();
  const { area, shore } = useMap().chart.shapeOf(regions);
  const weighted = (width: number): { strokeWidth: string } => ({
    strokeWidth: `calc(${width} * var(--weight))`,
  });
  return (
    <g clipPath={`url(#${id}inside)`}>
      <defs>
        <path id={`${id}area`} d={area} />
        <path id={`${id}shore`} d={shore} />
        <clipPath id={`${id}inside`}>
          <use href={`#${id}area`} />
        </clipPath>
      </defs>
      <use href={`#${id}area`} fill={fill} fillOpacity={opacity} />
      {bands.map((band) => (
        <g key={band.width} stroke={band.colour} strokeLinecap="round">
          <use href={`#${id}area`} strokeOpacity={band.opacity} style={weighted(band.width)} />
          <use
            href={`#${id}shore`}
            strokeOpacity={band.opacity * SHORE.opacity}
            style={weighted(band.width * SHORE.width)}
          />
        </g>
      ))}
    </g>
  );
}

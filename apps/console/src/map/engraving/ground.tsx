import { pathOf, unpackLine } from '@annales/atlas';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useMap } from '../view/map-context';

/** The paper and its relief. It goes first, under everything. */
export const Ground = memo(function Ground(): ReactElement {
  const { chart, landId } = useMap();
  const { width, height, coasts } = chart.plate;
  const rings = coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line)));
  return (
    <>
      <clipPath id={landId}>
        <path d={pathOf(rings)} />
      </clipPath>
      <image href={chart.ground} width={width} height={height} />
    </>
  );
});

export function OnLand({ children }: { children: ReactNode }): ReactElement {
  const { chart, landId } = useMap();
  return <g clipPath={chart.plate.flush ? undefined : `url(#${landId})`}>{children}</g>;
}

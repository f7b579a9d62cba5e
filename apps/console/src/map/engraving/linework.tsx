import { pathOf, unpackLine, type Plate } from '@annales/atlas';
import { memo, type ReactElement } from 'react';
import { useMap } from '../view/map-context';
import { Compass } from './compass';
import { SeaCrossing } from './crossing';
import styles from './engraving.module.css';
import { CurvedWords } from './lettering';

/** A path for each line, so that the browser can skip those that are out of view. */
function Lines({ lines, className }: { lines: Plate['rivers']; className?: string }): ReactElement {
  return (
    <g className={className}>
      {lines.map((line, index) => (
        <path key={index} d={pathOf([unpackLine(line)])} />
      ))}
    </g>
  );
}

/** All the ink that never changes in play. It goes over the colours. */
export const Linework = memo(function Linework(): ReactElement {
  const { plate } = useMap().chart;
  return (
    <>
      <Lines className={styles.graticule} lines={plate.graticule} />
      <Lines className={styles.rivers} lines={plate.rivers} />
      <Lines className={styles.lakes} lines={plate.lakes} />
      <Lines className={styles.coasts} lines={plate.coasts.flat().map(({ line }) => line)} />
      <Lines className={styles.straits} lines={plate.straits} />
      {plate.lettering.map((lettering, index) => (
        <CurvedWords key={index} {...lettering} />
      ))}
      {plate.crossings.map((crossing, index) => (
        <SeaCrossing key={index} {...crossing} />
      ))}
      <Compass {...plate.compass} />
    </>
  );
});

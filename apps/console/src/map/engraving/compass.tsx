import type { Plate } from '@annales/atlas';
import type { ReactElement } from 'react';
import styles from './engraving.module.css';

const WAIST = 7;

/** The shortest points come first, so that the longer lie over them. */
const WINDS = [
  { length: 31, count: 8, offset: 22.5, tint: styles.lesserWind },
  { length: 43, count: 4, offset: 45, tint: styles.lesserWind },
  { length: 62, count: 4, offset: 0, tint: styles.chiefWind },
].flatMap(({ count, offset, ...wind }) =>
  Array.from({ length: count }, (_, index) => ({ ...wind, bearing: offset + (index * 360) / count })),
);

export function Compass({ at, north }: Plate['compass']): ReactElement {
  return (
    <g className={styles.compass} transform={`translate(${at.x} ${at.y}) rotate(${north})`}>
      <circle r={50} />
      <circle r={45} />
      <circle r={47.5} strokeWidth={5} pathLength={360} strokeDasharray="0.8 4.2" />
      {WINDS.map(({ length, bearing, tint }) => (
        <g key={bearing} transform={`rotate(${bearing})`}>
          <path className={styles.blank} d={`M0 0L${-WAIST} ${-WAIST}L0 ${-length}Z`} />
          <path className={tint} d={`M0 0L${WAIST} ${-WAIST}L0 ${-length}Z`} />
        </g>
      ))}
      <circle className={styles.blank} r={2.5} />
      <text y={-67}>N</text>
    </g>
  );
}

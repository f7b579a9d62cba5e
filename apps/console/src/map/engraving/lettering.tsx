import type { Lettering } from '@annales/atlas';
import { useId, type ReactElement } from 'react';
import styles from './engraving.module.css';

/** The room that a letter takes, with its spacing, as a share of the type's size. */
const LETTER_WIDTH = { sea: 0.58, land: 1.1 };

export function CurvedWords({ words, kind, size, angle, curve, at }: Lettering): ReactElement {
  const id = useId();
  // The baseline is twice as long as the words, as letters that overran it would be dropped.
  const reach = words.length * size * LETTER_WIDTH[kind];
  const sag = (reach * Math.tan((curve * Math.PI) / 180)) / 2;
  return (
    <g transform={`translate(${at.x} ${at.y}) rotate(${angle})`}>
      <path id={id} d={`M${-reach} ${sag}Q0 ${-sag} ${reach} ${sag}`} />
      <text className={styles[kind]} fontSize={size} textAnchor="middle">
        <textPath href={`#${id}`} startOffset="50%">
          {words}
        </textPath>
      </text>
    </g>
  );
}

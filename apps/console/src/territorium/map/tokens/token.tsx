import type { Option } from '@annales/territorium';
import type { ReactElement } from 'react';
import type { TokenSize } from '../../../map';
import { ColourEmblem } from './colour-emblem';
import type { Facts } from './facts';
import { OPTION_SHAPES } from './option-icon';
import styles from './token.module.css';

export const TOKEN: TokenSize = { diameter: 26, span: 68 };

const DIGIT_WIDTH = 7.5;
const THOUSANDS = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 2 });

function Units({ units }: { units: number }): ReactElement {
  const figure = units < 1000 ? `${units}` : THOUSANDS.format(units).toLowerCase();
  const room = Math.max(1.5, figure.length) * DIGIT_WIDTH;
  return (
    <>
      <rect className={styles.tag} y={-9.5} width={room + 20} height={19} rx={5} />
      <text className={styles.units} x={15.5 + room / 2} y={5.2}>
        {figure}
      </text>
    </>
  );
}

function OptionTag({ option, hasActed }: { option: Option; hasActed?: boolean }): ReactElement {
  return (
    <g className={styles[option]} data-acted={hasActed ? '' : undefined}>
      <rect className={styles.tag} x={-33} y={-9.5} width={33} height={19} rx={5} />
      <path className={styles.sign} d={OPTION_SHAPES[option]} transform="translate(-29.6 -7) scale(0.875)" />
    </g>
  );
}

/** The owner's emblem, with its units on the right and its option on the left. */
export function Token({ sight, owner, units, option, hasActed, fortified }: Facts): ReactElement {
  if (owner === null && units === 0) return <span className={styles.spot} data-sight={sight} />;
  const shown = fortified ? 'defend' : option;
  return (
    <span className={styles.token} data-sight={sight}>
      <svg className={styles.tags} viewBox="-13 -13 26 26" aria-hidden>
        <Units units={units} />
        {shown && <OptionTag option={shown} hasActed={hasActed} />}
      </svg>
      <ColourEmblem side={owner} size="100%" />
    </span>
  );
}

import { memo, type ReactElement } from 'react';
import { Cartouche } from '../../../map';
import { bowed } from '../orders/curves';
import type { Stroke } from '../orders/figures';
import { Line } from '../orders/line';
import { CentreMark } from '../pieces/centre-mark';
import { Emblem } from '../pieces/emblem';
import { UnitToken } from '../pieces/unit-token';
import { POWER_NAMES, POWERS } from '../powers';
import styles from './sheets.module.css';

/** Over Iceland, where no unit goes. */
const BOX = { left: 48, top: 48, width: 400, height: 370 };

const sample = (style: Stroke['style']): ReactElement => (
  <svg width={52} height={20} viewBox="0 0 42 16">
    <Line style={style} curves={[bowed({ x: 3, y: 9 }, { x: 37, y: 9 })]} />
  </svg>
);

const SIGNS = Object.entries({
  Army: <UnitToken power="germany" kind="army" size={25} />,
  Fleet: <UnitToken power="germany" kind="fleet" size={25} />,
  'Supply centre': (
    <span style={{ width: 20 }}>
      <CentreMark />
    </span>
  ),
  Move: sample('move'),
  Support: sample('support'),
  Convoy: sample('convoyed'),
  Retreat: sample('retreat'),
});

/** Hidden from screen readers, to which each province tells the same in words. */
export const Legend = memo(function Legend({ title }: { readonly title: string }): ReactElement {
  return (
    <Cartouche box={BOX}>
      <div className={styles.legend} aria-hidden>
        <span className={styles.europe}>Europe</span>
        <span className={styles.title}>{title}</span>
        <ul>
          {POWERS.map((power) => (
            <li key={power}>
              <Emblem side={power} size={27} />
              {POWER_NAMES[power]}
            </li>
          ))}
          {SIGNS.map(([meaning, sign]) => (
            <li key={meaning}>
              <span className={styles.sign}>{sign}</span>
              <i>{meaning}</i>
            </li>
          ))}
        </ul>
      </div>
    </Cartouche>
  );
});

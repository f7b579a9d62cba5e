import { ANCIENT_PLATE } from '@annales/atlas/maps/ancient/ancient-plate';
import { memo, type ReactElement } from 'react';
import { Cartouche, SeaCrossing } from '../../map';
import { Roundel } from '../heraldry';
import type { Landmark } from '../resolvers/kit';
import styles from './cartouches.module.css';
import type { FactionRealm } from './realms';
import { Coin, Hourglass, Shield } from './signs';

const PANEL = { rows: 4, column: 130, padding: 24, height: 154, inset: 46 };

const SIGNS = Object.entries({
  Wealth: <Coin />,
  Soldiers: <Shield />,
  'In training': <Hourglass />,
  'Sea crossing': (
    <svg width={26} height={12}>
      <SeaCrossing from={{ x: 3, y: 8 }} via={{ x: 13, y: 4 }} to={{ x: 23, y: 8 }} />
    </svg>
  ),
});

interface LegendProps {
  readonly realms: readonly FactionRealm[];
  readonly landmark?: Landmark;
}

/** Hidden from screen readers, to which each province tells the same in words. */
export const Legend = memo(function Legend({ realms, landmark }: LegendProps): ReactElement {
  const columns = Math.ceil((realms.length + (landmark ? 1 : 0)) / PANEL.rows) + 1;
  const width = columns * PANEL.column + 2 * PANEL.padding;
  return (
    <Cartouche
      box={{ left: ANCIENT_PLATE.width - PANEL.inset - width, top: PANEL.inset, width, height: PANEL.height }}
    >
      <ul
        className={styles.legend}
        style={{ gridTemplateRows: `repeat(${PANEL.rows}, 30px)`, width: columns * PANEL.column }}
        aria-hidden
      >
        {realms.map(({ id, name }) => (
          <li key={id}>
            <Roundel faction={id} size={25} />
            {name}
          </li>
        ))}
        {landmark && (
          <li style={{ gridColumn: columns - 1, gridRow: PANEL.rows }}>
            <span className={styles.sign}>
              <landmark.Sign />
            </span>
            <i>{landmark.name}</i>
          </li>
        )}
        {SIGNS.map(([meaning, sign], row) => (
          <li key={meaning} style={{ gridColumn: columns, gridRow: row + 1 }}>
            <span className={styles.sign}>{sign}</span>
            <i>{meaning}</i>
          </li>
        ))}
      </ul>
    </Cartouche>
  );
});

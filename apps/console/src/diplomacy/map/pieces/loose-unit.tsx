import clsx from 'clsx';
import type { ReactElement } from 'react';
import { pinnedAt } from '../../../map';
import { provinceOf } from '../board-chart';
import type { Power } from '../powers';
import { useChart } from '../use-chart';
import styles from './markers.module.css';
import { TOKEN_GROWTH } from './token-width';
import { DISLODGED_SHIFT, type BoardUnit } from './unit';
import { UnitToken } from './unit-token';

interface LooseUnitProps {
  readonly unit: BoardUnit;
  readonly standing: 'coast' | 'dislodged' | 'planned';
  readonly own?: Power;
}

/** A unit that its province's marker does not hold. It belongs in `Markers`, which sets its size. */
export function LooseUnit({ unit, standing, own }: LooseUnitProps): ReactElement {
  const chart = useChart();
  const isDislodged = standing === 'dislodged';
  const { x, y } = isDislodged ? DISLODGED_SHIFT : { x: 0, y: 0 };
  const style = {
    ...pinnedAt(chart.spotOf(unit.at), chart.plate),
    width: `calc(${TOKEN_GROWTH} * var(--token))`,
    translate: `${100 * x - 50}% ${100 * y - 50}%`,
  };
  const ownRing = unit.power === own ? 'own' : undefined;
  return (
    <span
      className={clsx(styles.loose, styles[standing])}
      style={style}
      data-region={isDislodged ? provinceOf(unit.at) : undefined}
    >
      <UnitToken {...unit} size="100%" ring={isDislodged ? 'dislodged' : ownRing} />
    </span>
  );
}

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Marker, type Tone } from '../../../map';
import type { Power } from '../powers';
import { useChart } from '../use-chart';
import { CentreMark } from './centre-mark';
import styles from './markers.module.css';
import { TOKEN_GROWTH } from './token-width';
import type { BoardUnit } from './unit';
import { UnitToken } from './unit-token';

/** The least scales at which a province's code, and then its name, show. */
export const LINE_SCALES = [0.32, 0.55];

interface ProvinceMarkerProps {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly tone?: Tone;
  readonly centre?: { readonly owner?: Power };
  /** The unit on the province's own spot, and so not one on a split coast. */
  readonly unit?: BoardUnit;
  readonly own?: Power;
  /** Whether an order leads here, and so needs the spot clear. */
  readonly isGoal: boolean;
}

export function ProvinceMarker(props: ProvinceMarkerProps): ReactElement {
  const { id, name, description, tone, centre, unit, own, isGoal } = props;
  const chart = useChart();
  const token = (
    <>
      {unit && (
        <UnitToken {...unit} size={`${100 * TOKEN_GROWTH}%`} ring={unit.power === own ? 'own' : undefined} />
      )}
      {centre && (
        <span className={unit ? styles.besideUnit : styles.alone}>
          <CentreMark owner={centre.owner} />
        </span>
      )}
    </>
  );
  const isVacant = !unit && !centre && !tone && !isGoal;
  const words = [
    <span className={clsx(styles.code, isVacant && styles.vacant)}>{id}</span>,
    <span className={clsx(styles.name, isVacant && styles.vacant)}>{name}</span>,
  ];
  // A sea's name is engraved on the plate.
  const lines = chart.isSea(id) ? [] : words;
  return <Marker region={id} description={description} tone={tone} token={token} lines={lines} />;
}

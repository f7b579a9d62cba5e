import type { Board } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Tick } from '../../frame/field';
import { BoardPreview } from '../map/board-preview';
import { MapField } from './map-field';
import styles from './setup.module.css';
import type { Variant } from './variant';

interface VariantFieldsProps {
  readonly variant: Variant;
  /** That of the variant's map. */
  readonly board: Board;
  /** A position from the sandbox fits only its own map. */
  readonly isMapFixed?: boolean;
  readonly onChange: (change: Partial<Variant>) => void;
}

export function VariantFields({ variant, board, isMapFixed, onChange }: VariantFieldsProps): ReactElement {
  return (
    <div className={styles.variant}>
      <div className={styles.picture}>
        <BoardPreview board={board} />
      </div>
      <div className={styles.variantFields}>
        {!isMapFixed && <MapField map={variant.map} onChange={(map) => onChange({ map })} />}
        <Tick
          label="Power-ups"
          note="Earn a forced march, reserves or a sanctuary each year, and play it in secret."
          checked={variant.powerUps}
          onChange={(powerUps) => onChange({ powerUps })}
        />
        <Tick
          label="Spying"
          note="Once a year, overhear two rivals’ private chat. Everyone is told before joining."
          checked={variant.spying}
          onChange={(spying) => onChange({ spying })}
        />
      </div>
    </div>
  );
}

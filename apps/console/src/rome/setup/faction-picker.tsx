import { type FactionDesign, FACTIONS, UNIT_DESIGNS } from '@annales/rome';
import type { ReactElement } from 'react';
import { Roundel } from '../heraldry';
import styles from './faction-picker.module.css';
import type { Seating } from './seating';

interface FactionPickerProps {
  readonly seats: readonly Seating[];
  readonly onToggle: (faction: string) => void;
}

function rosterLine({ roster }: FactionDesign): string {
  return UNIT_DESIGNS.filter(({ type }) => roster.includes(type))
    .map(({ name }) => name)
    .join(', ');
}

export function FactionPicker({ seats, onToggle }: FactionPickerProps): ReactElement {
  return (
    <div className={styles.factions}>
      {FACTIONS.map((faction) => {
        const place = seats.findIndex(({ side }) => side === faction.id) + 1;
        return (
          <button
            key={faction.id}
            type="button"
            className={styles.faction}
            aria-pressed={place > 0}
            onClick={() => onToggle(faction.id)}
          >
            <Roundel faction={faction.id} size={30} />
            <span className={styles.name}>{faction.name}</span>
            <span aria-hidden className={styles.place}>
              {place || '+'}
            </span>
            <span className={styles.character}>{faction.character}</span>
            <span className={styles.roster}>{rosterLine(faction)}</span>
          </button>
        );
      })}
    </div>
  );
}

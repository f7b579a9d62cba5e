import { FACTIONS, temperamentOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Roundel } from '../heraldry';
import { unitNamesOf } from '../wording';
import styles from './faction-picker.module.css';

interface FactionPickerProps {
  readonly humans: readonly string[];
  readonly friends: readonly string[];
  /** Whether what is said of each faction holds under the chosen rules. */
  readonly withCharacters: boolean;
  readonly onChoose: (faction: string) => void;
}

/** How the faction behaves when a computer plays it. */
function temperamentName(faction: string): string {
  const { daring, wariness, thrift } = temperamentOf(faction);
  if (daring > 0) return 'Fierce';
  if (thrift > 0) return 'Mercantile';
  return wariness > 1 ? 'Wary' : 'Steady';
}

export function FactionPicker({
  humans,
  friends,
  withCharacters,
  onChoose,
}: FactionPickerProps): ReactElement {
  return (
    <div className={styles.factions}>
      {FACTIONS.map((faction) => {
        const place = humans.indexOf(faction.id) + 1;
        const isFriend = friends.includes(faction.id);
        const other = isFriend ? 'A friend (online)' : temperamentName(faction.id);
        return (
          <button
            key={faction.id}
            type="button"
            className={styles.faction}
            aria-pressed={place > 0 || isFriend}
            onClick={() => onChoose(faction.id)}
          >
            <Roundel faction={faction.id} size={30} />
            <span className={styles.name}>
              {faction.name}{' '}
              <small>{place > 0 ? (humans.length > 1 ? `Player ${place}` : 'You') : other}</small>
            </span>
            {withCharacters && <span className={styles.character}>{faction.character}</span>}
            <span className={styles.roster}>{unitNamesOf(faction).join(', ')}</span>
          </button>
        );
      })}
    </div>
  );
}

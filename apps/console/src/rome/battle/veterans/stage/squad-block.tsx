import type { Combatant } from '@annales/rome';
import { isFit, type Soldier, SQUAD_SIZE, stateOf } from '@annales/rome/veterans';
import { type CSSProperties, memo, type ReactElement } from 'react';
import { UnitIcon } from '../../../units/unit-icon';
import { describeSquad, SoldierFigure } from '../../../veterans/squad';
import styles from './squad-block.module.css';

const FILES = SQUAD_SIZE / 2;

interface SquadBlockProps {
  readonly unit: Combatant;
  readonly label: string;
  readonly before?: readonly Soldier[];
  readonly squad?: readonly Soldier[];
  readonly closing: boolean;
  /** Too small for figures. */
  readonly bare: boolean;
}

/** Memoised, because a volley touches few of what may be a thousand squads. */
export const SquadBlock = memo(function SquadBlock(props: SquadBlockProps): ReactElement {
  const { unit, label, before = [], squad = [], closing, bare } = props;
  const description = `${label}: ${describeSquad(squad)}`;
  return (
    <li
      aria-label={description}
      title={description}
      className={styles.squad}
      data-squad={unit.id}
      data-closing={closing}
      data-beaten={!squad.some(isFit)}
    >
      {bare ? (
        <span className={styles.spots} style={{ backgroundImage: spotsOf(squad) }} />
      ) : (
        <>
          <span className={styles.men}>
            {squad.map((soldier, place) => (
              // A fresh key at each wound starts his flinch again.
              <Man key={`${place} ${soldier.health}`} soldier={soldier} before={before[place] ?? soldier} />
            ))}
          </span>
          <span className={styles.label}>
            <UnitIcon unit={unit} />
            {/* Apart, so that a long name is cut short and the number that tells namesakes apart is not. */}
            <bdi>{unit.name}</bdi>
            {label.slice(unit.name.length)}
          </span>
        </>
      )}
    </li>
  );
});

function Man({ soldier, before }: { readonly soldier: Soldier; readonly before: Soldier }): ReactElement {
  const struck = soldier.health < before.health;
  return (
    <span className={styles.man} data-state={stateOf(soldier)} data-struck={struck}>
      <SoldierFigure decorative soldier={soldier} className={styles.now} />
      {struck && <SoldierFigure decorative soldier={before} className={styles.was} />}
    </span>
  );
}

/** Two ranks as two gradients, which costs one element for a squad and not ten. */
function spotsOf(squad: readonly Soldier[]): CSSProperties['backgroundImage'] {
  const stopOf = (place: number): string => {
    const soldier = squad[place];
    const isThere = soldier && stateOf(soldier) !== 'deserted';
    const colour = isThere ? `var(--health-${soldier.health})` : 'transparent';
    return `${colour} 0 ${(100 * ((place % FILES) + 1)) / FILES}%`;
  };
  const rankFrom = (first: number): string => {
    const stops = Array.from({ length: FILES }, (_, file) => stopOf(first + file));
    return `linear-gradient(90deg, ${stops.join(', ')})`;
  };
  return `${rankFrom(0)}, ${rankFrom(FILES)}`;
}

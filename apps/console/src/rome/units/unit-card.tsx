import { ABILITY_NOTES, abilitiesOf, type UnitStatistics } from '@annales/rome';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './unit-card.module.css';
import { UnitIcon } from './unit-icon';

/** What is worth knowing of a unit besides its statistics. */
export type NotesOn = (
  unit: UnitStatistics,
) => readonly { readonly name: string; readonly description: string }[];

const abilityNotes: NotesOn = (unit) => abilitiesOf(unit).map((ability) => ABILITY_NOTES[ability]);

export const NO_NOTES: NotesOn = () => [];

interface UnitCardProps {
  /** At full strength. */
  readonly unit: UnitStatistics;
  /** How many are left, if not all. */
  readonly soldiers?: number;
  /** Of the icon's field, such as its faction's. */
  readonly colour?: string;
  /** Its abilities, if left out. */
  readonly notesOn?: NotesOn;
  /** Leaves out the statistics and notes. */
  readonly compact?: boolean;
  /** Stands at the end of the first line. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** Made of spans alone, so that it may stand inside a button or a label. */
export function UnitCard(props: UnitCardProps): ReactElement {
  const { unit, soldiers = unit.soldiers, colour, notesOn, compact, aside, className, children } = props;
  return (
    <span className={clsx(styles.card, className)}>
      <span className={styles.field} style={{ backgroundColor: colour }}>
        <UnitIcon unit={unit} />
      </span>
      <span className={styles.heading}>
        <span className={styles.name}>{unit.name}</span>
        <span className={styles.strength}>
          <span className={styles.bar}>
            <span style={{ width: `${(100 * soldiers) / Math.max(1, unit.soldiers)}%` }} />
          </span>
          {soldiers} men
        </span>
      </span>
      {aside && <span className={styles.aside}>{aside}</span>}
      {!compact && <Particulars unit={unit} notesOn={notesOn} />}
      {children && <span className={styles.foot}>{children}</span>}
    </span>
  );
}

function Particulars({
  unit,
  notesOn = abilityNotes,
}: Pick<UnitCardProps, 'unit' | 'notesOn'>): ReactElement {
  const figures = Object.entries({
    Melee: unit.meleeAttack,
    ...(unit.missileAttack > 0 && { Missile: unit.missileAttack }),
    ...(unit.charge > 0 && { Charge: unit.charge }),
    Armour: unit.armour,
    Shield: unit.shield,
    Skill: unit.defenceSkill,
    Morale: unit.morale,
    Speed: unit.speed,
  });
  return (
    <>
      <span className={styles.figures}>
        {figures.map(([name, figure]) => (
          <span key={name}>
            {name} <b>{figure}</b>
          </span>
        ))}
      </span>
      {notesOn(unit).map(({ name, description }) => (
        <span key={name} className={styles.ability}>
          <b>{name}.</b> {description}
        </span>
      ))}
    </>
  );
}

import { ABILITY_NOTES } from '@annales/rome';
import type { ReactElement } from 'react';
import { NO_NOTES, UnitCard } from '../../units/unit-card';
import { type DraftUnit, previewOf, STATISTIC_NAMES, STATISTICS } from '../draft';
import { roughly } from '../typing';
import styles from './editor.module.css';
import type { CardProps, DesignProps } from './kits';

function particularsOf({ figures, abilities }: DraftUnit): string {
  const shown = STATISTIC_NAMES.filter((name) => name !== 'soldiers' && roughly(figures[name]) > 0);
  const statistics = shown.map((name) => `${STATISTICS[name]}\u00a0${figures[name]}`);
  return [...statistics, ...abilities.map((ability) => ABILITY_NOTES[ability].name)].join(' · ');
}

export function DraftUnitCard({ unit, colour, hasAbilities }: CardProps): ReactElement {
  return (
    <UnitCard compact className={styles.card} unit={previewOf(unit)} colour={colour}>
      <span className={styles.particulars}>
        {particularsOf(hasAbilities ? unit : { ...unit, abilities: [] })}
      </span>
    </UnitCard>
  );
}

export function UnitDesignCard({ design, colour, hasAbilities }: DesignProps): ReactElement {
  return <UnitCard unit={design} colour={colour} notesOn={hasAbilities ? undefined : NO_NOTES} />;
}

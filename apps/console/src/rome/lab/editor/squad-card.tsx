import { ARMS_LENGTH, SQUAD_SIZE, squadDesignOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { tellStatistics } from '../../battle/veterans/statistics';
import { UnitCard } from '../../units/unit-card';
import { SquadRanks } from '../../veterans/squad';
import { previewOf, squadIn } from '../draft';
import { previewMen, servingIn } from '../squad-draft';
import { mapValues, roughly } from '../typing';
import styles from './editor.module.css';
import type { CardProps, DesignProps } from './kits';

export function SquadCard({ unit, colour }: CardProps): ReactElement {
  const squad = squadIn(unit);
  const statistics = mapValues(squad.statistics, roughly);
  const shown = {
    ...previewOf(unit),
    soldiers: SQUAD_SIZE,
    ranged: statistics.range > ARMS_LENGTH,
    abilities: [],
  };
  return (
    <UnitCard compact className={styles.card} unit={shown} soldiers={servingIn(squad)} colour={colour}>
      <span className={styles.muster}>
        <SquadRanks squad={previewMen(squad)} />
        {tellStatistics(statistics)}
      </span>
    </UnitCard>
  );
}

export function SquadDesignCard({ design, colour }: DesignProps): ReactElement {
  return (
    <UnitCard compact unit={{ ...design, soldiers: SQUAD_SIZE, abilities: [] }} colour={colour}>
      {tellStatistics(squadDesignOf(design.type).statistics)}
    </UnitCard>
  );
}

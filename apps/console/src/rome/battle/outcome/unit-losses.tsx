import { formatWhole } from '@annales/engine';
import type { FinalFate } from '@annales/rome';
import type { ReactElement } from 'react';
import { UnitIcon } from '../../units/unit-icon';
import type { LossesProps } from '../presentation';
import { ArmyLosses } from './army-losses';
import styles from './losses.module.css';

const FATES: Readonly<Record<FinalFate, string>> = {
  standing: 'Stood',
  routed: 'Fled',
  destroyed: 'Destroyed',
  overrun: 'Overrun',
  beaten: 'Beaten',
  remnant: 'Remnant',
};

export function UnitLosses({ record, side }: LossesProps): ReactElement {
  const { units } = record.battle[side];
  const survivors = new Map(record.ending[side].map((survivor) => [survivor.id, survivor]));
  const banner = record.banners[side];
  return (
    <ArmyLosses record={record} side={side}>
      <ul tabIndex={0} className={styles.units}>
        {units.map((unit) => {
          const { soldiers } = survivors.get(unit.id) ?? unit;
          const fate = record.fates.get(unit.id) ?? 'standing';
          return (
            <li key={unit.id} data-fate={fate}>
              <span style={{ color: banner.colour }}>
                <UnitIcon unit={unit} />
              </span>
              <bdi className={styles.label}>{record.labelOf(unit.id)}</bdi>
              <span className={styles.toll}>
                <b>{formatWhole(unit.soldiers - soldiers)}</b> of {formatWhole(unit.soldiers)} killed
              </span>
              <span className={styles.fate}>{FATES[fate]}</span>
            </li>
          );
        })}
      </ul>
      {units.some(({ id }) => record.fates.get(id) === 'remnant') && (
        <p className={styles.note}>
          A remnant is too small to go on: it joins a unit of its type, or goes home.
        </p>
      )}
    </ArmyLosses>
  );
}

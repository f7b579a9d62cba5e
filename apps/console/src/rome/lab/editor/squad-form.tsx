import type { ReactElement } from 'react';
import { BATTLE_STATISTIC_NAMES, BATTLE_STATISTICS } from '../../battle/veterans/statistics';
import { squadIn } from '../draft';
import { type Fault, faultIn } from '../fault';
import type { DraftSquad } from '../squad-draft';
import styles from './editor.module.css';
import { Field } from './fields';
import { Identity } from './identity';
import type { FormProps } from './kits';
import { CONDITIONS, SoldierTable } from './soldier-table';

const FIELD_NAMES: Readonly<Partial<Record<string, string>>> = {
  ...BATTLE_STATISTICS,
  ...CONDITIONS,
  soldiers: 'Soldiers',
};

export function squadFieldAt([field = '', place, figure = '']: Fault['path']): string | undefined {
  if (place === undefined) return FIELD_NAMES[field];
  return `${FIELD_NAMES[figure] ?? 'A figure'} of soldier ${Number(place) + 1}`;
}

export function SquadForm({ unit, fault, onChange }: FormProps): ReactElement {
  const squad = squadIn(unit);
  const faulty = fault?.path[0];
  const change = (changes: Partial<DraftSquad>): void =>
    onChange({ ...unit, squad: { ...squad, ...changes } });
  return (
    <div className={styles.form}>
      <Identity unit={unit} fault={fault} onChange={onChange} />
      <div className={styles.statistics}>
        <Field
          label="Soldiers"
          value={squad.soldiers}
          invalid={faulty === 'soldiers'}
          onChange={(soldiers) => change({ soldiers })}
        />
        {BATTLE_STATISTIC_NAMES.map((statistic) => (
          <Field
            key={statistic}
            label={BATTLE_STATISTICS[statistic]}
            value={squad.statistics[statistic]}
            invalid={faulty === statistic}
            onChange={(text) => change({ statistics: { ...squad.statistics, [statistic]: text } })}
          />
        ))}
      </div>
      <SoldierTable squad={squad} fault={faultIn(fault, 'squad')} onChange={(men) => change({ men })} />
    </div>
  );
}

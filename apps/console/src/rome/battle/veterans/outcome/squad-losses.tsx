import type { Combatant, FinalFate } from '@annales/rome';
import { musterOf, reckon, type Soldier } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { SquadRanks } from '../../../veterans/squad';
import { ArmyLosses } from '../../outcome/army-losses';
import type { LossesProps } from '../../presentation';
import { SquadList, SquadName } from '../squad-list';
import { tellReckoning } from './reckoning';
import styles from './squad-losses.module.css';

const FATES: Readonly<Partial<Record<FinalFate, string>>> = {
  standing: 'Stood',
  routed: 'None fit',
  beaten: 'Beaten',
  destroyed: 'Destroyed',
};

export function SquadLosses({ record, side }: LossesProps): ReactElement {
  const squads = new Map(record.ending[side].map(({ id, squad }) => [id, squad]));
  return (
    <ArmyLosses record={record} side={side}>
      <SquadList units={record.battle[side].units} className={styles.row}>
        {(unit) => (
          <>
            <SquadName record={record} side={side} unit={unit} />
            <Aftermath unit={unit} squad={squads.get(unit.id)} fate={record.fates.get(unit.id)} />
          </>
        )}
      </SquadList>
    </ArmyLosses>
  );
}

interface AftermathProps {
  readonly unit: Combatant;
  readonly squad?: readonly Soldier[];
  readonly fate?: FinalFate;
}

function Aftermath({ unit, squad = [], fate = 'standing' }: AftermathProps): ReactElement {
  return (
    <>
      <SquadRanks squad={squad} />
      <span className={styles.fate} data-fate={fate}>
        {FATES[fate]}
      </span>
      <span className={styles.reckoning}>{tellReckoning(reckon(musterOf(unit).squad, squad))}</span>
    </>
  );
}

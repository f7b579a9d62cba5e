import { formatWhole } from '@annales/engine';
import { BATTLE_SIDES, type BattleSide } from '@annales/rome';
import type { CSSProperties, ReactElement } from 'react';
import { UnitCard } from '../../units/unit-card';
import type { BattleRecord } from '../record';
import type { Beat } from './beats';
import { Formation } from './formation';
import styles from './ground.module.css';
import { Landscape } from './landscape';
import { type Bearing, foremostAt } from './troops';

const CRIES: Readonly<Record<Bearing, string | undefined>> = {
  standing: undefined,
  broken: 'Broken',
  routed: 'Fled',
  destroyed: 'Destroyed',
};

interface GroundProps {
  readonly record: BattleRecord;
  readonly beat: Beat;
}

/** The ground between the lines, where one beat is acted out. The caption says the same in words. */
export function Ground({ record, beat }: GroundProps): ReactElement {
  return (
    <div aria-hidden className={styles.ground}>
      <Landscape />
      {BATTLE_SIDES.map((side) => (
        <Wing key={side} record={record} beat={beat} side={side} />
      ))}
    </div>
  );
}

function Wing({ record, beat, side }: GroundProps & { readonly side: BattleSide }): ReactElement {
  const troop = foremostAt(beat, side, record);
  const { colour } = record.banners[side];
  const blow = beat.blows.find((one) => one.side === side)?.kind;
  const cry = blow === 'amok' ? 'Amok!' : CRIES[troop.bearing];
  return (
    <div className={styles.wing} data-side={side} style={{ '--colour': colour } as CSSProperties}>
      <Formation troop={troop} blow={blow} arriving={!beat.event || beat.event === 'SkirmishBegan'} />
      <span className={styles.news}>
        {cry && <span className={styles.cry}>{cry}</span>}
        {troop.casualties > 0 && <span className={styles.toll}>−{formatWhole(troop.casualties)}</span>}
      </span>
      {troop.unit ? (
        <UnitCard
          compact
          className={styles.card}
          unit={{ ...troop.unit, name: troop.label }}
          soldiers={troop.soldiers}
          colour={colour}
        />
      ) : (
        <span className={styles.army}>{troop.label}</span>
      )}
    </div>
  );
}

import { INDEPENDENTS } from '@annales/rome';
import { memo, type ReactElement } from 'react';
import { Marker, type Tone } from '../../map';
import { Roundel } from '../heraldry';
import type { Landmark } from '../resolvers/kit';
import { abbreviate, describe, type Facts } from './facts';
import styles from './province-marker.module.css';
import { Coin, Hourglass, Shield } from './signs';

/** The least scales at which the name, the figures and the faction show. */
export const LINE_SCALES = [0.48, 0.76, 0.92];

const INVITATIONS: Partial<Record<Tone, string>> = {
  open: ', can be marched to',
  distant: ', can be marched to over several turns',
  hostile: ', can be invaded',
};

export const ProvinceMarker = memo(function ProvinceMarker({
  tone,
  landmark,
  ...facts
}: Facts & { tone?: Tone; landmark?: Landmark }): ReactElement {
  const token = (
    <>
      <Roundel faction={facts.owner} size={facts.owner === INDEPENDENTS.id ? '82%' : '100%'} />
      {facts.inTraining > 0 && (
        <span className={styles.training}>
          <Hourglass />
        </span>
      )}
      {landmark && (
        <span className={styles.landmark}>
          <landmark.Sign />
        </span>
      )}
    </>
  );
  const lines = [
    <span className={styles.name}>{facts.name}</span>,
    <span className={styles.figures}>
      <Coin />
      <span>{abbreviate(facts.wealth)}</span>
      <Shield />
      {abbreviate(facts.soldiers)}
    </span>,
    <span className={styles.faction}>{facts.ownerName}</span>,
  ];
  const description = describe({ ...facts, built: landmark?.name }) + ((tone && INVITATIONS[tone]) ?? '');
  return <Marker region={facts.id} description={description} tone={tone} token={token} lines={lines} />;
});

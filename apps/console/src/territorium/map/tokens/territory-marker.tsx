import { memo, type ReactElement } from 'react';
import { Marker, type Tone } from '../../../map';
import { describe, type Facts } from './facts';
import { Token } from './token';
import styles from './token.module.css';

/** The least scales at which the name and the turn last seen show. */
export const LINE_SCALES = [0.48, 0.7];

const INVITATIONS: Partial<Record<Tone, string>> = {
  open: 'can be moved to',
  hostile: 'can be attacked',
};

interface TerritoryMarkerProps extends Facts {
  readonly tone?: Tone;
  readonly isContested: boolean;
}

export const TerritoryMarker = memo(function TerritoryMarker({
  tone,
  isContested,
  ...facts
}: TerritoryMarkerProps): ReactElement {
  const lines = [
    <span className={styles.name} data-sight={facts.sight}>
      {facts.name}
    </span>,
    <span className={styles.seen}>{facts.lastSeen !== undefined && `seen turn ${facts.lastSeen}`}</span>,
  ];
  const notes = [describe(facts), isContested && 'being fought over', tone && INVITATIONS[tone]];
  const description = notes.filter(Boolean).join(', ');
  return (
    <Marker
      region={facts.id}
      description={description}
      tone={tone}
      token={<Token {...facts} />}
      lines={lines}
    />
  );
});

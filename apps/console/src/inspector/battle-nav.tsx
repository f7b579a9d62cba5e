import type { ReactElement, ReactNode } from 'react';
import type { To } from 'react-router';
import { Button, ButtonLink } from '../frame/button';
import styles from './inspector.module.css';

export interface Neighbour {
  /** Relative to the path of the battle on the page. */
  readonly to: To;
  readonly title: string;
}

interface BattleNavProps {
  readonly previous?: Neighbour;
  readonly next?: Neighbour;
  /** Other ways on from this battle. */
  readonly children?: ReactNode;
}

export function BattleNav({ previous, next, children }: BattleNavProps): ReactElement {
  return (
    <nav aria-label="Battle" className={styles.actions}>
      <Step neighbour={previous} label="Previous battle" />
      <Step neighbour={next} label="Next battle" />
      {children}
    </nav>
  );
}

function Step({
  neighbour,
  label,
}: {
  readonly neighbour?: Neighbour;
  readonly label: string;
}): ReactElement {
  return neighbour ? (
    <ButtonLink to={neighbour.to} relative="path" title={neighbour.title}>
      {label}
    </ButtonLink>
  ) : (
    <Button disabled title={`There is no ${label.toLowerCase()}.`}>
      {label}
    </Button>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import compass from '~icons/game-icons/compass';
import { Button } from './button';
import { Icon } from './icon';
import styles from './states.module.css';

export function Loading({ label = 'Unrolling the map…' }: { readonly label?: string }): ReactElement {
  return (
    <div role="status" className={styles.state}>
      <span className={styles.compass}>
        <Icon svg={compass} />
      </span>
      {label}
    </div>
  );
}

export function Empty({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.state}>{children}</div>;
}

interface FailureProps {
  readonly error: Error;
  readonly onRetry?: () => void;
}

export function Failure({ error, onRetry }: FailureProps): ReactElement {
  return (
    <div role="alert" className={styles.state}>
      {error.message}
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}

/** A sentence to stand beside whatever was refused. Nothing, without one. */
export function Refusal({ children }: { readonly children?: string }): ReactElement | null {
  if (!children) return null;
  return (
    <p role="alert" className={styles.refusal}>
      {children}
    </p>
  );
}

interface LoadedProps<Data> {
  readonly query: UseQueryResult<Data>;
  readonly label?: string;
  readonly children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else why there is none yet. */
export function Loaded<Data>({
  query,
  label = 'Turning the pages…',
  children,
}: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Failure error={query.error} onRetry={() => void query.refetch()} />;
  return <Loading label={label} />;
}

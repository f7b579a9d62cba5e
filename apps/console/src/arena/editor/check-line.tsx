import type { ReactElement } from 'react';
import seal from '~icons/game-icons/check-mark';
import { Button } from '../../frame/button';
import { Icon } from '../../frame/icon';
import type { Fault } from './code-editor';
import styles from './editor.module.css';
import type { Check } from './use-check';

interface CheckLineProps {
  readonly check: Check;
  readonly faults: readonly Fault[];
  readonly onLine: (line: number) => void;
}

/** Under the code: what is wrong with it, or that nothing is. */
export function CheckLine(props: CheckLineProps): ReactElement {
  return (
    <div role="status" aria-label="The check" className={styles.check}>
      <Findings {...props} />
    </div>
  );
}

function Findings({ check: { verdict, error, retry }, faults, onLine }: CheckLineProps): ReactElement {
  if (faults.length > 0) {
    return (
      <ul className={styles.faults}>
        {faults.map(({ line, message }, place) => (
          <li key={place}>
            {line !== null && (
              <button type="button" onClick={() => onLine(line)}>
                Line {line}
              </button>
            )}
            <bdi>{message}</bdi>
          </li>
        ))}
      </ul>
    );
  }
  if (error) {
    return (
      <p>
        It could not be checked. {error.message}{' '}
        <Button size="small" onClick={retry}>
          Try again
        </Button>
      </p>
    );
  }
  if (!verdict?.ok) return <p aria-hidden>Checking…</p>;
  const { health, armour, strength, skill } = verdict.attributes;
  return (
    <p className={styles.fit}>
      <Icon svg={seal} /> <bdi>{verdict.name}</bdi> is fit to fight: health {health}, armour {armour},
      strength {strength}, skill {skill}.
    </p>
  );
}

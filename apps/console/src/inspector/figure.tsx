import type { ReactElement } from 'react';
import { Disclosure } from './disclosure';
import styles from './figure.module.css';

/** How a recorded figure came about. */
export interface Working {
  readonly label: string;
  readonly value: string;
  readonly formula?: string;
  /** What followed: a limit, a rounding, an outcome. */
  readonly remarks: readonly string[];
  /** The figures in the formula, each with its own working. */
  readonly parts: readonly Working[];
}

/** A recorded figure with its formula, which opens on the figures that went into it. */
export function Figure({ working }: { readonly working: Working }): ReactElement {
  const { label, value, formula, remarks, parts } = working;
  const line = (
    <>
      <b>{`${label} ${value}`}</b>
      {[formula ? ` = ${formula}` : '', ...remarks].join('; ')}
    </>
  );
  if (parts.length === 0) return <p className={styles.plain}>{line}</p>;
  return (
    <Disclosure summary={line}>
      <ul className={styles.parts}>
        {parts.map((part, place) => (
          <li key={place}>
            <Figure working={part} />
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

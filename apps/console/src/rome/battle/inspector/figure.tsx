import { type Working, workingLine } from '@annales/rome';
import type { ReactElement } from 'react';
import styles from './chapters.module.css';
import { Disclosure } from './disclosure';

/** A recorded figure with its formula, which opens on the figures that went into it. */
export function Figure({ working }: { readonly working: Working }): ReactElement {
  const name = workingLine({ ...working, formula: undefined, remarks: [] });
  const line = (
    <>
      <b>{name}</b>
      {workingLine(working).slice(name.length)}
    </>
  );
  if (working.parts.length === 0) return <p className={styles.plain}>{line}</p>;
  return (
    <Disclosure summary={line}>
      <ul className={styles.parts}>
        {working.parts.map((part, place) => (
          <li key={place}>
            <Figure working={part} />
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

import type { Change } from '@annales/client';
import type { ReactElement } from 'react';
import { Note } from '../../frame/section';
import { isBranch, Twig } from './tree';
import styles from './versions.module.css';

export function ChangeList({ changes }: { readonly changes: readonly Change[] }): ReactElement {
  if (changes.length === 0) return <Note>It left the state as it was.</Note>;
  return (
    <ul className={styles.changes}>
      {changes.map(({ path, before, after }) => (
        <li key={path.join('/')}>
          <b>{path.join(' › ')}</b>
          {before !== undefined && (
            <del>
              <Value label={after === undefined ? 'removed' : 'was'} value={before} />
            </del>
          )}
          {after !== undefined && (
            <ins>
              <Value label={before === undefined ? 'added' : 'now'} value={after} />
            </ins>
          )}
        </li>
      ))}
    </ul>
  );
}

function Value({ label, value }: { readonly label: string; readonly value: unknown }): ReactElement {
  if (isBranch(value)) return <Twig name={label} value={value} />;
  return (
    <>
      {label} <code>{JSON.stringify(value)}</code>
    </>
  );
}

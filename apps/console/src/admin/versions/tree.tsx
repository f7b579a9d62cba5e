import { type ReactElement, useState } from 'react';
import styles from './tree.module.css';

const GLIMPSE_LENGTH = 120;

/** JSON as an outline. A branch is drawn only while it is open, since a state can be very large. */
export function Tree({ value }: { readonly value: unknown }): ReactElement {
  if (!isBranch(value)) return <code className={styles.leaf}>{JSON.stringify(value)}</code>;
  return (
    <ul className={styles.tree}>
      {Object.entries(value).map(([name, inner]) => (
        <li key={name}>
          <Twig name={name} value={inner} />
        </li>
      ))}
    </ul>
  );
}

export function Twig({ name, value }: { readonly name: string; readonly value: unknown }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  if (!isBranch(value)) {
    return (
      <span className={styles.line}>
        <b>{name}</b> <Tree value={value} />
      </span>
    );
  }
  return (
    <details className={styles.branch} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{name}</b> {!isOpen && <code>{JSON.stringify(value).slice(0, GLIMPSE_LENGTH)}</code>}
      </summary>
      {isOpen && <Tree value={value} />}
    </details>
  );
}

export function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

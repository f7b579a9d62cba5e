import type { ReactElement } from 'react';
import styles from './editor.module.css';

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly invalid: boolean;
  readonly inputMode?: 'decimal' | 'text';
  readonly onChange: (value: string) => void;
}

export function Field({ label, value, invalid, inputMode = 'decimal', onChange }: FieldProps): ReactElement {
  return (
    <label className={styles.field}>
      {label}
      <input
        type="text"
        inputMode={inputMode}
        autoComplete="off"
        aria-invalid={invalid}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

interface TickProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Tick({ label, note, checked, onChange }: TickProps): ReactElement {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label} {note && <small>{note}</small>}
      </span>
    </label>
  );
}

import { RadioGroup } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './segmented.module.css';

interface Choice<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  /** Small print under the label. */
  readonly note?: ReactNode;
}

interface SegmentedProps<Value> {
  /** Names the group for screen readers. */
  readonly label: string;
  readonly choices: readonly Choice<Value>[];
  /** None, where what it sets is mixed. */
  readonly value: Value | undefined;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactElement {
  const { label, choices, value, disabled, onChange } = props;
  return (
    <RadioGroup.Root
      className={styles.group}
      aria-label={label}
      value={value ?? null}
      disabled={disabled}
      onValueChange={(chosen) => onChange(chosen as Value)}
    >
      {choices.map((choice) => (
        <RadioGroup.Item key={choice.value} value={choice.value} className={styles.choice}>
          <span className={styles.label}>{choice.label}</span>
          {choice.note && <span className={styles.note}>{choice.note}</span>}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

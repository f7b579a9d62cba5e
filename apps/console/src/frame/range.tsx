import { clsx } from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import styles from './range.module.css';

interface RangeProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly min?: number;
  readonly max: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A slider, inked in as far as its thumb. */
export function Range({ min = 0, max, value, className, onChange, ...input }: RangeProps): ReactElement {
  const filled: CSSProperties & { '--share': number } = { '--share': (value - min) / Math.max(1, max - min) };
  return (
    <input
      {...input}
      type="range"
      className={clsx(styles.range, className)}
      style={filled}
      min={min}
      max={max}
      value={value}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}

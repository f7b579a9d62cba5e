import { clsx } from 'clsx';
import { type CSSProperties, type ReactElement, useId } from 'react';
import styles from './slider.module.css';

interface SliderProps {
  readonly label: string;
  /** The value, in words. */
  readonly reading: string;
  readonly value: number;
  readonly most: number;
  readonly className?: string;
  readonly onChange: (value: number) => void;
}

export function Slider({ label, reading, value, most, className, onChange }: SliderProps): ReactElement {
  const id = useId();
  const filled: CSSProperties & { '--share': number } = { '--share': most === 0 ? 0 : value / most };
  return (
    <div className={clsx(styles.slider, className)}>
      <label htmlFor={id}>{label}</label>
      <span aria-hidden>{reading}</span>
      <input
        id={id}
        type="range"
        max={most}
        value={value}
        aria-valuetext={reading}
        style={filled}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}

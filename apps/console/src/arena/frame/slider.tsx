import { clsx } from 'clsx';
import { type ReactElement, useId } from 'react';
import { Range } from '../../frame/range';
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
  return (
    <div className={clsx(styles.slider, className)}>
      <label htmlFor={id}>{label}</label>
      <span aria-hidden>{reading}</span>
      <Range id={id} max={most} value={value} aria-valuetext={reading} onChange={onChange} />
    </div>
  );
}

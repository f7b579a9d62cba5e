import type { Option } from '@annales/territorium';
import type { ReactElement } from 'react';
import styles from './signs.module.css';

/** On a square of 16. They are plainer than the game's other icons, as they must read at 12 pixels. */
export const OPTION_SHAPES: Readonly<Record<Option, string>> = {
  move: 'M1 6.2H8V2L15.2 8L8 14V9.8H1Z',
  attack:
    'M15 1L14.4 4.8L7.9 10.7L10 12.8L8.7 14.1L6.2 11.7L2.8 15.1L0.9 13.2L4.3 9.8L1.9 7.3L3.2 6L5.3 8.1L11.2 1.6Z',
  defend: 'M8 0.8Q11 2.6 14.2 2.6Q14.8 11.6 8 15.4Q1.2 11.6 1.8 2.6Q5 2.6 8 0.8Z',
  train: 'M6.2 1.8H9.8V6.2H14.2V9.8H9.8V14.2H6.2V9.8H1.8V6.2H6.2Z',
  vision:
    'M0 8Q8 -2.4 16 8Q8 18.4 0 8ZM4.4 8a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0ZM6 8a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z',
};

/** It follows the size and colour of the text around it. It is decoration: name the option beside it. */
export function OptionIcon({ option }: { option: Option }): ReactElement {
  return (
    <svg className={styles.option} viewBox="0 0 16 16" aria-hidden>
      <path d={OPTION_SHAPES[option]} />
    </svg>
  );
}

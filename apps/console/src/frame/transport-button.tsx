import type { ComponentProps, ReactElement } from 'react';
import { Button } from './button';
import styles from './transport-button.module.css';
import type { Direction } from './use-transport-keys';

/** Each points forward, and is mirrored to point back. */
const SIGNS = {
  play: 'M3 1l10 6-10 6z',
  pause: 'M2 1h4v12H2zM8 1h4v12H8z',
  step: 'M1 2h3v10H1zM6 2l8 5-8 5z',
  skip: 'M0 2l6 5-6 5zM6 2l6 5-6 5zM12 2h2v10h-2z',
};

interface TransportButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'disabled' | 'onClick'
> {
  readonly sign: keyof typeof SIGNS;
  readonly direction?: Direction;
  readonly label: string;
}

/** Plays, pauses or steps through something recorded. */
export function TransportButton(props: TransportButtonProps): ReactElement {
  const { sign, direction = 1, label, variant = 'quiet', ...button } = props;
  return (
    <Button className={styles.button} variant={variant} aria-label={label} title={label} {...button}>
      <svg aria-hidden width="15" height="15" viewBox="0 0 14 14" style={{ scale: `${direction} 1` }}>
        <path d={SIGNS[sign]} fill="currentColor" />
      </svg>
    </Button>
  );
}

import { clsx } from 'clsx';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './button.module.css';

interface Look {
  readonly variant?: 'primary' | 'plain' | 'quiet';
  readonly size?: 'small' | 'medium' | 'large';
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Ignores the second click of a double click, and a held key: for whatever must not happen twice. */
  readonly once?: boolean;
}

/** A disabled button keeps its focus, so that the keyboard does not lose its place. */
export function Button(props: ButtonProps): ReactElement {
  const {
    variant = 'plain',
    size = 'medium',
    once,
    disabled,
    className,
    onClick,
    onKeyDown,
    ...rest
  } = props;
  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    if (disabled || (once && event.detail > 1)) event.preventDefault();
    else onClick?.(event);
  };
  return (
    <button
      type="button"
      {...rest}
      className={clsx(styles.button, styles[variant], styles[size], className)}
      aria-disabled={disabled}
      onClick={click}
      onKeyDown={(event) => {
        if (once && event.repeat && event.key === 'Enter') event.preventDefault();
        onKeyDown?.(event);
      }}
    />
  );
}

export function ButtonLink(props: Look & LinkProps): ReactElement {
  const { variant = 'plain', size = 'medium', className, ...rest } = props;
  return <Link {...rest} className={clsx(styles.button, styles[variant], styles[size], className)} />;
}

import type { ReactElement } from 'react';
import { Field } from '../frame/field';

interface PasswordFieldProps {
  readonly label?: string;
  /** It is being chosen, not recalled. */
  readonly isNew?: boolean;
  readonly value: string;
  readonly onChange: (password: string) => void;
}

export function PasswordField({ label = 'Password', isNew, ...rest }: PasswordFieldProps): ReactElement {
  return (
    <Field
      required
      type="password"
      label={label}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      note={isNew ? '8 to 200 characters. Keep it safe: it cannot be reset.' : undefined}
      {...rest}
    />
  );
}

import { type Login, signIn } from '@annales/client';
import { type ReactElement, useState } from 'react';
import { Field } from '../frame/field';
import { FieldRow, Form } from '../frame/form';
import { accounts } from '../session/api';
import { currentToken, enterAccount, guest, useUsername } from '../session/guest';
import { PasswordField } from './password-field';

/** A guest's games go with them into the account. */
export function SignInForm(): ReactElement {
  async function enter(login: Login): Promise<void> {
    const { token } = await signIn(location.origin, { ...login, guestToken: currentToken() });
    enterAccount(login.username, token);
  }
  return <LoginForm action="Sign in" onSubmit={enter} />;
}

export function RegisterForm(): ReactElement {
  async function register(login: Login): Promise<void> {
    await accounts.register(login);
    enterAccount(login.username, await guest.token());
  }
  return <LoginForm isNew action="Make an account" onSubmit={register} />;
}

interface LoginFormProps {
  readonly action: string;
  readonly isNew?: boolean;
  readonly onSubmit: (login: Login) => Promise<void>;
}

function LoginForm({ action, isNew, onSubmit }: LoginFormProps): ReactElement {
  const [username, setUsername] = useState(useUsername());
  const [password, setPassword] = useState('');
  return (
    <Form
      action={action}
      variant="primary"
      onSubmit={() => onSubmit({ username: username.trim(), password })}
    >
      <FieldRow>
        <Field
          required
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          value={username}
          onChange={setUsername}
        />
        <PasswordField isNew={isNew} value={password} onChange={setPassword} />
      </FieldRow>
    </Form>
  );
}

import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../frame/button';
import { Dialog } from '../frame/dialog';
import { Form } from '../frame/form';
import rows from '../frame/rows.module.css';
import { Note, Section } from '../frame/section';
import { accounts } from '../session/api';
import { leaveAccount } from '../session/guest';
import { PasswordField } from './password-field';

export function Deletion({ isGuest }: { readonly isGuest: boolean }): ReactElement {
  const [asking, setAsking] = useState(false);
  const action = isGuest ? 'Delete this guest' : 'Delete account';
  return (
    <Section title="Leave for good" level={2}>
      <div className={rows.row}>
        <div className={rows.words}>
          <Note>Your games go on for the other players, with computers in your seats.</Note>
        </div>
        <Button onClick={() => setAsking(true)}>{action}</Button>
      </div>
      {asking && (
        <Dialog title={`${action}?`} onClose={() => setAsking(false)}>
          <DeletionForm isGuest={isGuest} />
        </Dialog>
      )}
    </Section>
  );
}

function DeletionForm({ isGuest }: { readonly isGuest: boolean }): ReactElement {
  const navigate = useNavigate();
  const [password, setPassword] = useState('');

  async function remove(): Promise<void> {
    await accounts.deleteMe(isGuest ? undefined : password);
    leaveAccount();
    await navigate('/');
  }

  return (
    <Form action="Delete for good" variant="primary" onSubmit={remove}>
      <p tabIndex={0}>
        You lose your seats{isGuest ? '' : ', your ratings'} and your saves. This cannot be undone.
      </p>
      {!isGuest && <PasswordField value={password} onChange={setPassword} />}
    </Form>
  );
}

import { AdminApi } from '@annales/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Page } from '../../frame/page';
import { Note } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { isRefusedSecret } from './refused-secret';
import styles from './gate.module.css';

export function Gate({ onOpen }: { readonly onOpen: (secret: string) => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const attempt = useMutation({
    mutationFn: (secret: string) => new AdminApi(location.origin, secret).games(),
    onSuccess: (_games, secret) => onOpen(secret),
  });
  const refusal = isRefusedSecret(attempt.error)
    ? 'That is not the secret of this server.'
    : attempt.error?.message;
  return (
    <Page title="The archive" subtitle="For whoever runs this server" size="narrow">
      <form
        className={styles.gate}
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate(typed.trim());
        }}
      >
        <label>
          Admin secret
          <input
            type="password"
            required
            autoFocus
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Refusal>{refusal}</Refusal>
        <Button type="submit" variant="primary" disabled={attempt.isPending}>
          Unlock
        </Button>
        <Note>
          The server printed it at its first start. If it is lost, start the server with{' '}
          <code>--new-admin-secret</code>.
        </Note>
      </form>
    </Page>
  );
}

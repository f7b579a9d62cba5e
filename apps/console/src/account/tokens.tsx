import type { CreatedToken, TokenInfo } from '@annales/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '../frame/button';
import { CopyField } from '../frame/copy-field';
import { Dialog } from '../frame/dialog';
import { ChoiceField, Field } from '../frame/field';
import { FieldRow, Form } from '../frame/form';
import rows from '../frame/rows.module.css';
import { Note, Section } from '../frame/section';
import { Loaded, Refusal } from '../frame/states';
import { accounts } from '../session/api';
import { readAgain } from '../session/query-client';

export const TOKENS_KEY = ['tokens'];

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const LIVES = [
  { value: '7', label: 'A week' },
  { value: '30', label: '30 days' },
  { value: '365', label: 'A year' },
];

export function Tokens(): ReactElement {
  const tokens = useQuery({ queryKey: TOKENS_KEY, queryFn: () => accounts.tokens(), gcTime: 0 });
  const listOf = (kind: TokenInfo['kind']): ReactElement => (
    <Loaded query={tokens}>
      {(all) => (
        <ul>{all.map((token) => token.kind === kind && <TokenRow key={token.id} token={token} />)}</ul>
      )}
    </Loaded>
  );
  return (
    <>
      <Section title="Sessions" level={2}>
        {listOf('session')}
      </Section>
      <Section title="API tokens" level={2}>
        <Note>A token lets a script play as you. It cannot change your account.</Note>
        {listOf('api')}
        <NewToken />
      </Section>
    </>
  );
}

function TokenRow({ token }: { readonly token: TokenInfo }): ReactElement {
  const { id, name, createdAt, expiresAt, current } = token;
  const revoke = useMutation({
    mutationFn: () => accounts.revokeToken(id),
    onSettled: () => readAgain(TOKENS_KEY),
  });
  return (
    <li className={rows.row}>
      <div id={id} className={rows.words}>
        <bdi className={rows.name}>{name ?? (current ? 'This browser' : 'Another device')}</bdi>
        <small>
          Since {MOMENT.format(new Date(createdAt))} · until {DAY.format(new Date(expiresAt))}
        </small>
        <Refusal>{revoke.error?.message}</Refusal>
      </div>
      {!current && (
        <Button
          once
          size="small"
          aria-describedby={id}
          disabled={revoke.isPending}
          onClick={() => revoke.mutate()}
        >
          Revoke
        </Button>
      )}
    </li>
  );
}

function NewToken(): ReactElement {
  const [name, setName] = useState('');
  const [days, setDays] = useState('365');
  const [created, setCreated] = useState<CreatedToken>();

  async function create(): Promise<void> {
    setCreated(await accounts.createToken({ name: name.trim(), days: Number(days) }));
    setName('');
    await readAgain(TOKENS_KEY);
  }

  return (
    <>
      <Form action="Make a token" onSubmit={create}>
        <FieldRow>
          <Field required label="What it is for" dir="auto" value={name} onChange={setName} />
          <ChoiceField label="It lasts" choices={LIVES} value={days} onChange={setDays} />
        </FieldRow>
      </Form>
      {created && (
        <Dialog title="Your new token" onClose={() => setCreated(undefined)}>
          <Note>Copy it now: it is shown only this once.</Note>
          <CopyField label="Token" text={created.token} />
        </Dialog>
      )}
    </>
  );
}

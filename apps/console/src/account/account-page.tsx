import type { Profile } from '@annales/client';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router';
import { ButtonLink } from '../frame/button';
import { FieldRow, Form } from '../frame/form';
import { Page } from '../frame/page';
import rows from '../frame/rows.module.css';
import { Note, Section } from '../frame/section';
import { Loaded } from '../frame/states';
import type { Signpost } from '../game-entry';
import { LEAGUE_PATH, profilePath } from '../league/paths';
import { accounts } from '../session/api';
import { leaveAccount } from '../session/guest';
import { readAgain } from '../session/query-client';
import { Deletion } from './deletion';
import { RegisterForm, SignInForm } from './login-forms';
import { NameField } from './name-field';
import { PasswordField } from './password-field';
import { useOwnName, useProfile } from './profile';
import { Tokens, TOKENS_KEY } from './tokens';

export function AccountPage(): ReactElement {
  const profile = useProfile();
  const cameFrom = useLocation().state as Signpost | null;
  return (
    <Page
      title="Account"
      subtitle={profile.data && standingOf(profile.data)}
      back={cameFrom ?? undefined}
      size="narrow"
    >
      <Loaded query={profile}>
        {({ id, username }) => (
          <div key={id}>
            <Naming />
            {username === null ? <GuestSections /> : <AccountSections />}
            <Deletion isGuest={username === null} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function standingOf({ username }: Profile): string {
  return username === null ? 'You are a guest, known to this browser alone' : `Signed in as ${username}`;
}

function Naming(): ReactElement {
  const name = useOwnName();
  return (
    <Section title="Name" level={2}>
      <Form action="Change name" done="Your name is changed." onSubmit={name.keep}>
        <NameField name={name} />
      </Form>
    </Section>
  );
}

function GuestSections(): ReactElement {
  return (
    <>
      <Section title="Become an account" level={2}>
        <Note>Keep all your games, play them from any device, and earn a rating.</Note>
        <RegisterForm />
      </Section>
      <Section title="Already have one?" level={2}>
        <Note>The games that you have played here as a guest go with you.</Note>
        <SignInForm />
      </Section>
    </>
  );
}

function AccountSections(): ReactElement {
  return (
    <>
      <Section title="League" level={2}>
        <Note>Your name, ratings and results are shown to other players. Your username never is.</Note>
        <div className={rows.buttons}>
          <ButtonLink to={LEAGUE_PATH}>Leaderboards</ButtonLink>
          <ButtonLink to={profilePath('me')}>My profile</ButtonLink>
        </div>
      </Section>
      <Section title="This browser" level={2}>
        <Form action="Sign out" onSubmit={() => accounts.revokeToken('current').then(leaveAccount)}>
          <Note>Your games stay in your account, and this browser becomes a new guest.</Note>
        </Form>
      </Section>
      <PasswordChange />
      <Tokens />
    </>
  );
}

function PasswordChange(): ReactElement {
  const [password, setPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');

  async function change(): Promise<void> {
    await accounts.changePassword({ password, newPassword });
    setPassword('');
    setNewPassword('');
    await readAgain(TOKENS_KEY);
  }

  return (
    <Section title="Password" level={2}>
      <Form action="Change password" done="Changed. Your other devices are signed out." onSubmit={change}>
        <FieldRow>
          <PasswordField label="Current password" value={password} onChange={setPassword} />
          <PasswordField isNew label="New password" value={newPassword} onChange={setNewPassword} />
        </FieldRow>
      </Form>
    </Section>
  );
}

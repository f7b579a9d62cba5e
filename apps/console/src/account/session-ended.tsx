import type { ReactElement } from 'react';
import { Button } from '../frame/button';
import { Page } from '../frame/page';
import rows from '../frame/rows.module.css';
import { Note, Section } from '../frame/section';
import { leaveAccount } from '../session/guest';
import { SignInForm } from './login-forms';

export function SessionEnded(): ReactElement {
  return (
    <Page title="You are signed out" subtitle="Your games are safe in your account" size="narrow">
      <Section title="Sign in again" level={2}>
        <Note>This browser’s session has expired, or was ended from another device.</Note>
        <SignInForm />
      </Section>
      <Section title="Or start afresh" level={2}>
        <div className={rows.row}>
          <p className={rows.words}>A new guest has none of your games.</p>
          <Button onClick={leaveAccount}>Go on as a guest</Button>
        </div>
      </Section>
    </Page>
  );
}

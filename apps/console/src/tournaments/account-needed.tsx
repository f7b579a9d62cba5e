import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { ButtonLink } from '../frame/button';
import { ACCOUNT_PATH } from '../online/paths';

/** Leads to the account page, which leads back here. */
export function AccountNeeded({ to }: { readonly to: string }): ReactElement {
  const back = { to: useLocation().pathname, label: 'Back to the tournament' };
  return (
    <ButtonLink variant="primary" to={ACCOUNT_PATH} state={back}>
      Sign in or make an account to {to}
    </ButtonLink>
  );
}

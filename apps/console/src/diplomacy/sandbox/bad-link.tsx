import type { ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { Page } from '../../frame/page';
import { Empty, Refusal } from '../../frame/states';
import { SANDBOX_PATH } from '../paths';

export function BadLink({ fault }: { readonly fault: string }): ReactElement {
  return (
    <Page title="The link did not open" size="narrow">
      <Refusal>{`This link cannot be read: ${fault}`}</Refusal>
      <Empty>
        <ButtonLink to={SANDBOX_PATH}>Open a fresh sandbox</ButtonLink>
      </Empty>
    </Page>
  );
}

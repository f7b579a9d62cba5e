import type { ReactElement } from 'react';
import { Page } from './page';
import { Empty, Failure } from './states';

export function NotFound({ children }: { readonly children?: string }): ReactElement {
  return (
    <Page title="Terra incognita" size="narrow">
      <Empty>{children ?? 'No page of this atlas has that address.'}</Empty>
    </Page>
  );
}

export function Crashed(): ReactElement {
  const error = new Error('This screen could not be shown. Your games are safe on the server.');
  return (
    <Page title="A torn page" size="narrow">
      <Failure error={error} onRetry={() => location.reload()} />
    </Page>
  );
}

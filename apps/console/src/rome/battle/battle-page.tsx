import { ProblemError } from '@annales/client';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { Page } from '../../frame/page';
import { Empty, Loaded } from '../../frame/states';
import { type CampaignBattle, useBattle } from './queries';
import type { Reader } from './reader';
import { WithReader } from './with-reader';

const DEAD_ENDS: Readonly<Partial<Record<number, string>>> = {
  400: 'No such battle',
  403: 'Not yours to see',
  404: 'No such battle',
};

export function backToCampaign(gameId: string): { to: string; label: string } {
  return { to: `/games/${encodeURIComponent(gameId)}`, label: 'Back to the campaign' };
}

interface BattlePageProps {
  readonly children: (battle: CampaignBattle, gameId: string) => ReactElement;
}

/** Shows the battle that the URL names, or else a page that says why it cannot. */
export function BattlePage({ children }: BattlePageProps): ReactElement {
  return <WithReader>{(reader) => <Sought reader={reader}>{children}</Sought>}</WithReader>;
}

function Sought({ reader, children }: BattlePageProps & { readonly reader?: Reader }): ReactElement {
  const { gameId = '', battle = '' } = useParams();
  const query = useBattle(gameId, battle, reader);
  if (query.data) return children(query.data, gameId);

  const deadEnd = query.error instanceof ProblemError ? DEAD_ENDS[query.error.status] : undefined;
  return deadEnd ? (
    <Page size="narrow" title={deadEnd}>
      <Empty>{query.error?.message}</Empty>
    </Page>
  ) : (
    <Page title="Battle" back={backToCampaign(gameId)}>
      <Loaded query={query}>{() => null}</Loaded>
    </Page>
  );
}

import { yearOf } from '@annales/rome';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import { Page } from '../../../frame/page';
import { BattleNav, type Neighbour } from '../../../inspector/battle-nav';
import { unbroken } from '../../wording';
import { backToCampaign, BattlePage } from '../battle-page';
import { type CampaignBattle, useBattles } from '../queries';
import { battleInLabPath } from '../routes';
import { BattleScreen } from '../screen/battle-screen';
import { Inspector } from './inspector';

interface InspectorPageProps {
  /** To the campaign, if left out. */
  readonly back?: ComponentProps<typeof Page>['back'];
}

export function InspectorPage({ back }: InspectorPageProps): ReactElement {
  return (
    <BattlePage>
      {(fought, gameId) => <Leaf key={fought.battle} gameId={gameId} fought={fought} back={back} />}
    </BattlePage>
  );
}

interface LeafProps extends InspectorPageProps {
  readonly gameId: string;
  readonly fought: CampaignBattle;
}

function Leaf({ gameId, fought, back = backToCampaign(gameId) }: LeafProps): ReactElement {
  const { battle, title, turn, record } = fought;
  const { attacker, defender } = record.banners;
  const [watching, setWatching] = useState(false);
  const stopWatching = (): void => setWatching(false);
  const { data: battles } = useBattles(gameId);
  function neighbour(number: number): Neighbour | undefined {
    const row = battles?.find((candidate) => candidate.battle === number);
    return row && { to: `../${number}`, title: row.title };
  }
  return (
    <Page
      title={title}
      subtitle={`The ${attacker.name} against the ${defender.name}, ${unbroken(yearOf(turn))}`}
      back={back}
    >
      <BattleNav previous={neighbour(battle - 1)} next={neighbour(battle + 1)}>
        <Button onClick={() => setWatching(true)}>Watch again</Button>
        <ButtonLink to={battleInLabPath(gameId, battle)}>Open in the lab</ButtonLink>
      </BattleNav>
      <Inspector record={record} />
      {watching && (
        <Dialog size="wide" title={title} onClose={stopWatching}>
          <BattleScreen record={record} onDone={stopWatching} />
        </Dialog>
      )}
    </Page>
  );
}

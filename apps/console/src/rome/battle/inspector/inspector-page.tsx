import { yearOf } from '@annales/rome';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import { Page } from '../../../frame/page';
import { unbroken } from '../../wording';
import { backToCampaign, BattlePage } from '../battle-page';
import { type CampaignBattle, useBattles } from '../queries';
import { battleInLabPath } from '../routes';
import { BattleScreen } from '../screen/battle-screen';
import { Inspector } from './inspector';
import styles from './inspector.module.css';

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
  return (
    <Page
      title={title}
      subtitle={`The ${attacker.name} against the ${defender.name}, ${unbroken(yearOf(turn))}`}
      back={back}
    >
      <nav aria-label="Battle" className={styles.actions}>
        <Neighbour gameId={gameId} battle={battle - 1} label="Previous battle" />
        <Neighbour gameId={gameId} battle={battle + 1} label="Next battle" />
        <Button onClick={() => setWatching(true)}>Watch again</Button>
        <ButtonLink to={battleInLabPath(gameId, battle)}>Open in the lab</ButtonLink>
      </nav>
      <Inspector record={record} />
      {watching && (
        <Dialog size="wide" title={title} onClose={stopWatching}>
          <BattleScreen record={record} onDone={stopWatching} />
        </Dialog>
      )}
    </Page>
  );
}

interface NeighbourProps {
  readonly gameId: string;
  readonly battle: number;
  readonly label: string;
}

function Neighbour({ gameId, battle, label }: NeighbourProps): ReactElement {
  const row = useBattles(gameId).data?.find((candidate) => candidate.battle === battle);
  return row ? (
    <ButtonLink to={`../${battle}`} relative="path" title={row.title}>
      {label}
    </ButtonLink>
  ) : (
    <Button disabled title={`There is no ${label.toLowerCase()}.`}>
      {label}
    </Button>
  );
}

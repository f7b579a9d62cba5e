import type { Save, TreeGame } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import flag from '~icons/game-icons/flying-flag';
import laurels from '~icons/game-icons/laurels';
import seal from '~icons/game-icons/wax-seal';
import { Button, ButtonLink } from '../frame/button';
import { Icon } from '../frame/icon';
import { Page } from '../frame/page';
import { Loaded, Refusal } from '../frame/states';
import { useLoad } from '../menu/use-load';
import type { ReplayKit } from '../replay/kit';
import { gamePath, replayPath } from '../replay/paths';
import { type GameAndKit, WithGame } from '../replay/with-game';
import { chronicle } from '../session/chronicle';
import styles from './history.module.css';
import { SaveMenu } from './save-menu';
import { type Bough, boughsOf, isBough } from './tree';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const KINDS = { start: 'The first game', import: 'The imported game', branch: 'Branch', load: 'Loaded game' };

export function HistoryPage(): ReactElement {
  return <WithGame>{(opened) => <History {...opened} />}</WithGame>;
}

function History({ game, kit }: GameAndKit): ReactElement {
  // Under "saves", so that it is read again whenever one is renamed or removed.
  const tree = useQuery({
    queryKey: ['saves', 'tree', game.id],
    queryFn: () => chronicle.tree(game.id),
    gcTime: 0,
  });
  return (
    <Page
      title="Branches and saves"
      subtitle="Every way that this story has gone"
      size="narrow"
      back={{ to: gamePath(game.id), label: 'Back to the game' }}
    >
      <Loaded query={tree}>{(grown) => <Shoots shoots={boughsOf(grown)} kit={kit} here={game.id} />}</Loaded>
    </Page>
  );
}

interface ShootsProps {
  readonly shoots: Bough['shoots'];
  readonly kit: ReplayKit;
  readonly here: string;
}

function Shoots({ shoots, kit, here }: ShootsProps): ReactElement {
  return (
    <ul className={styles.shoots}>
      {shoots.map((shoot) =>
        isBough(shoot) ? (
          <li key={shoot.game.id}>
            <GameNode game={shoot.game} kit={kit} isHere={shoot.game.id === here} />
            {shoot.shoots.length > 0 && <Shoots shoots={shoot.shoots} kit={kit} here={here} />}
          </li>
        ) : (
          <li key={shoot.id}>
            <SaveNode save={shoot} kit={kit} />
          </li>
        ),
      )}
    </ul>
  );
}

function GameNode({ game, kit, isHere }: { game: TreeGame; kit: ReplayKit; isHere: boolean }): ReactElement {
  const { id, kind, origin, turn, outcome, playedAt } = game;
  const winners = outcome?.winners.map(kit.sideName).join(', ');
  return (
    <div className={clsx(styles.node, styles.game)} aria-current={isHere}>
      <Icon svg={outcome ? laurels : flag} />
      <div id={id} className={styles.words}>
        <strong>
          {KINDS[kind]}
          {origin && ` from ${kit.turnName(origin.turn)}`} {isHere && <em>You are here</em>}
        </strong>
        <small>
          {winners ? `${winners} won in` : 'Reached'} {kit.turnName(turn)} · {WHEN.format(new Date(playedAt))}
        </small>
      </div>
      <div className={styles.actions}>
        <ButtonLink variant="quiet" size="small" aria-describedby={id} to={replayPath(id, origin?.version)}>
          Replay
        </ButtonLink>
        <ButtonLink size="small" aria-describedby={id} to={gamePath(id)}>
          Open
        </ButtonLink>
      </div>
    </div>
  );
}

function SaveNode({ save, kit }: { save: Save; kit: ReplayKit }): ReactElement {
  const load = useLoad();
  return (
    <div className={styles.node}>
      <Icon svg={seal} />
      <div className={styles.words}>
        <bdi>{save.name}</bdi>
        <small>
          Saved in {kit.turnName(save.turn)} · {WHEN.format(new Date(save.savedAt))}
        </small>
        <Refusal>{load.error?.message}</Refusal>
      </div>
      <div className={styles.actions}>
        <SaveMenu save={save} />
        <Button
          once
          size="small"
          aria-label={`Load ${save.name}`}
          disabled={load.isPending}
          onClick={() => load.mutate(save.id)}
        >
          Load
        </Button>
      </div>
    </div>
  );
}

import type { AdminGame } from '@annales/client';
import { capitalised } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Section } from '../../frame/section';
import { Empty, Loaded } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import { Pager } from '../pager';
import styles from '../register.module.css';
import { Toggle } from '../toggle';
import { useAddress } from '../use-address';
import { shelfMark, timeOf } from '../wording';
import { playersOf, standingOf } from './standing';

export function GameList(): ReactElement {
  const admin = useAdmin();
  const { damaged, before } = useAddress().fields;
  const page = useQuery({
    queryKey: ['games', damaged, before],
    queryFn: () => admin.games({ damaged, before }),
  });
  return (
    <Section title="Games, newest first" level={2} aside={<Toggle field="damaged" label="Damaged only" />}>
      <Loaded query={page}>
        {({ games, next }) => (
          <>
            {games.length === 0 && (
              <Empty>{damaged ? 'No game is known to be damaged.' : 'No game has been played yet.'}</Empty>
            )}
            <ul className={clsx(styles.register, styles.games)}>
              {games.map((game) => (
                <Entry key={game.id} game={game} />
              ))}
            </ul>
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Entry({ game }: { readonly game: AdminGame }): ReactElement {
  return (
    <li>
      <Link to={`/admin/games/${game.id}`}>
        <strong>{capitalised(game.game)}</strong> {shelfMark(game.id)}
      </Link>
      <span>{playersOf(game)}</span>
      <span className={game.damage ? styles.grave : styles.quiet}>{standingOf(game)}</span>
      <time className={styles.time} dateTime={game.playedAt}>
        {timeOf(game.playedAt)}
      </time>
    </li>
  );
}

import type { AdminEventPage, ListedEvent } from '@annales/client';
import { capitalised } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { Section } from '../../frame/section';
import { Empty, Loaded, Refusal } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import { Pager } from '../pager';
import styles from '../register.module.css';
import { Toggle } from '../toggle';
import { useAddress } from '../use-address';
import { shelfMark, timeOf } from '../wording';
import { Filters } from './filters';

const TAIL_MS = 1000;

/** The events of the game in the address, or of all games. */
export function EventBrowser(): ReactElement {
  const admin = useAdmin();
  const { gameId } = useParams();
  const { fields } = useAddress();
  const { type, actor, from, to, rolled, before, live } = fields;
  const filter = { gameId: gameId ?? fields.gameId, type, actor, from, to, rolled, before };
  // The tail reads the newest page again and keeps no cursor, so an event that commits late cannot be skipped.
  const page = useQuery({
    queryKey: ['events', filter],
    queryFn: () => admin.events(filter),
    refetchInterval: live === 'true' && TAIL_MS,
  });
  return (
    <Section
      title="Events, newest first"
      level={gameId ? 3 : 2}
      aside={<Toggle field="live" label="Live tail" />}
    >
      <Filters acrossGames={!gameId} />
      {page.isRefetchError && <Refusal>{page.error.message}</Refusal>}
      <Loaded query={page}>{(found) => <Events page={found} acrossGames={!gameId} />}</Loaded>
    </Section>
  );
}

function Events({
  page,
  acrossGames,
}: {
  readonly page: AdminEventPage;
  readonly acrossGames: boolean;
}): ReactElement {
  const { events, next } = page;
  return (
    <>
      {events.length === 0 && (
        <Empty>{next ? 'No event matches so far back. An older one may.' : 'No event matches.'}</Empty>
      )}
      <ul className={clsx(styles.register, styles.events)} aria-label="Events">
        {events.map((event) => (
          <Entry key={`${event.gameId}.${event.version}`} event={event} namesGame={acrossGames} />
        ))}
      </ul>
      <Pager next={next} />
    </>
  );
}

function Entry({
  event,
  namesGame,
}: {
  readonly event: ListedEvent;
  readonly namesGame: boolean;
}): ReactElement {
  const { gameId, version, type, cause, preview, recordedAt } = event;
  const game = `/admin/games/${gameId}`;
  const address = `${game}/versions/${version}`;
  return (
    <li>
      <Link to={address}>
        {version} · <strong>{type}</strong>
      </Link>
      <span>
        {namesGame && (
          <>
            <Link to={game}>{shelfMark(gameId)}</Link> ·{' '}
          </>
        )}
        {cause ? (
          `${capitalised(cause.actor)}: ${cause.command}`
        ) : (
          <span className={styles.grave}>Fenced off</span>
        )}
        {cause?.rolled && cause.firstVersion === version && (
          <>
            {' '}
            · <Link to={`${address}/retrial`}>Roll again</Link>
          </>
        )}
      </span>
      <code className={styles.preview}>{preview}</code>
      <time className={styles.time} dateTime={recordedAt}>
        {timeOf(recordedAt)}
      </time>
    </li>
  );
}

import type { EventPair, Retrial } from '@annales/client';
import { counted } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { Section } from '../../frame/section';
import { Loaded } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import { CauseLine } from './cause-line';
import { Twig } from './tree';
import styles from './versions.module.css';

export function RetrialView(): ReactElement {
  const admin = useAdmin();
  const { gameId = '', version = '' } = useParams();
  const retrial = useQuery({
    queryKey: ['retrial', gameId, version],
    queryFn: () => admin.retrial(gameId, version),
  });
  return (
    <Section title="Decided again on its own dice">
      <Loaded query={retrial} label="Rolling the same dice…">
        {(found) => (
          <>
            <p className={clsx(styles.verdict, !found.agrees && styles.differs)}>{verdictOf(found)}</p>
            <CauseLine cause={found.cause} />
            <table className={styles.pairs}>
              <thead>
                <tr>
                  <th scope="col">Event</th>
                  <th scope="col">The record</th>
                  <th scope="col">Decided again</th>
                </tr>
              </thead>
              <tbody>
                {found.events.map((pair) => (
                  <Pair key={pair.version} gameId={gameId} pair={pair} />
                ))}
              </tbody>
            </table>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function verdictOf({ agrees, refusal, rulesChanged, events }: Retrial): string {
  if (agrees) return `The same dice give the same ${counted(events.length, 'event')}.`;
  const excuse = rulesChanged ? ' The rules have changed since it was played.' : '';
  if (refusal) return `Today's rules refuse this command. ${refusal}${excuse}`;
  return `The outcome differs in ${counted(events.filter(({ same }) => !same).length, 'event')}.${excuse}`;
}

function Pair({ gameId, pair }: { readonly gameId: string; readonly pair: EventPair }): ReactElement {
  const { version, recorded, again, same } = pair;
  return (
    <tr className={clsx(!same && styles.differs)}>
      <th scope="row">
        {recorded && <Link to={`/admin/games/${gameId}/versions/${version}`}>{version}</Link>}{' '}
        {same ? '=' : '≠'}
      </th>
      <td>{recorded && <Twig name={recorded.type} value={recorded.data} />}</td>
      <td>{again && <Twig name={again.type} value={again.data} />}</td>
    </tr>
  );
}

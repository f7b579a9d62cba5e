import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { ButtonLink } from '../../frame/button';
import { Section } from '../../frame/section';
import { Loaded } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import { CauseLine } from './cause-line';
import { ChangeList } from './change-list';
import { Stepper } from './stepper';
import { Tree } from './tree';
import styles from './versions.module.css';

export function VersionView(): ReactElement {
  const admin = useAdmin();
  const { gameId = '', version = '' } = useParams();
  const inspected = useQuery({
    queryKey: ['version', gameId, version],
    queryFn: () => admin.version(gameId, version),
    // The branches of the state that are open stay so while stepping.
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <>
      <div className={styles.bar}>
        <Stepper version={Number(version) || 1} />
        <ButtonLink to={`/admin/games/${gameId}`}>All events</ButtonLink>
        {inspected.data?.cause.rolled && <ButtonLink to="retrial">Roll again</ButtonLink>}
      </div>
      <Loaded query={inspected}>
        {({ version: shown, event, cause, changes, state }) => (
          <div className={styles.columns}>
            <div>
              <Section title={`Event ${shown}`}>
                <p className={styles.type}>{event.type}</p>
                <Tree value={event.data} />
              </Section>
              <Section title="What it changed">
                <ChangeList changes={changes} />
              </Section>
              <Section title="Its cause">
                <CauseLine cause={cause} />
              </Section>
            </div>
            <Section title="The state that it left">
              <Tree value={state} />
            </Section>
          </div>
        )}
      </Loaded>
    </>
  );
}

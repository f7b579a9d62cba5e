import type { ProjectionLag, Upkeep } from '@annales/client';
import { formatWhole } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import figures from '../../frame/figures.module.css';
import { Note, Section } from '../../frame/section';
import { Loaded, Refusal } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import { BackupButton } from './backup-button';
import { RoundReport } from './round-report';

const BUSY_MS = 500;
const IDLE_MS = 5000;

function isBusy(upkeep?: Upkeep): boolean {
  return upkeep?.check?.endedAt === null || upkeep?.rebuild?.endedAt === null;
}

export function UpkeepPage(): ReactElement {
  const admin = useAdmin();
  const upkeep = useQuery({
    queryKey: ['upkeep'],
    queryFn: () => admin.upkeep(),
    refetchInterval: ({ state }) => (isBusy(state.data) ? BUSY_MS : IDLE_MS),
  });
  return (
    <Loaded query={upkeep}>
      {({ projections, check, rebuild }) => (
        <>
          {upkeep.isRefetchError && <Refusal>{upkeep.error.message}</Refusal>}
          <Section title="Integrity" level={2}>
            <Note>
              Follows every chain of hashes and decides every command again. Bad snapshots and projections are
              made again, and a game with a bad event is fenced off.
            </Note>
            <RoundReport work="check" label="Check the store" round={check} />
          </Section>
          <Section title="Projections" level={2}>
            <Note>
              A projection that is behind catches up before it answers. A rebuild is made beside it, then
              swapped in.
            </Note>
            <Lag projections={projections} />
            <RoundReport work="rebuild" label="Rebuild them all" round={rebuild} />
          </Section>
          <Section title="Backup" level={2}>
            <Note>
              Everything, in one file for <code>annales restore</code>. Keep it private: future dice follow
              from it.
            </Note>
            <BackupButton />
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Lag({ projections }: { readonly projections: readonly ProjectionLag[] }): ReactElement {
  return (
    <table className={figures.table}>
      <thead>
        <tr>
          <th scope="col">Projection</th>
          <th scope="col">Games behind</th>
          <th scope="col">Events behind</th>
        </tr>
      </thead>
      <tbody>
        {projections.map(({ name, games, gamesBehind, eventsBehind }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              {gamesBehind} of {formatWhole(games)}
            </td>
            <td>{formatWhole(eventsBehind)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

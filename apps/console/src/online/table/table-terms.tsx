import type { GameSummary, TableSettings } from '@annales/client';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Form } from '../../frame/form';
import rows from '../../frame/rows.module.css';
import { Section } from '../../frame/section';
import { refreshGame } from '../../play/game-query';
import { lobby } from '../../session/api';
import { hasBegun } from '../standing';
import { isolated, termsOf } from '../wording';
import { useCompany } from './company';
import { TableFields, tidied } from './table-fields';

export function TableTerms({ level }: { readonly level: 2 | 3 }): ReactElement {
  const { game } = useCompany();
  const [editing, setEditing] = useState(false);
  return (
    <Section title="The table" level={level}>
      <div className={rows.row}>
        <p className={rows.words}>
          {whoRuns(game)}
          <small>{termsOf(game)}</small>
        </p>
        {game.host.mine && !game.waitingRoom && (
          <Button size="small" onClick={() => setEditing(true)}>
            Settings
          </Button>
        )}
      </div>
      {editing && <SettingsDialog game={game} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function whoRuns({ tournamentId, host }: GameSummary): string {
  if (tournamentId) return 'A board of a tournament, which has no host.';
  return host.mine ? 'You are the host.' : `${isolated(host.name)} is the host.`;
}

function settingsOf({ name, public: isPublic, spectators, turnSeconds }: GameSummary): TableSettings {
  return { name, public: isPublic, spectators, turnSeconds };
}

function SettingsDialog({ game, onClose }: { game: GameSummary; onClose: () => void }): ReactElement {
  const [table, setTable] = useState(settingsOf(game));
  const clockFixed = hasBegun(game);

  async function save(): Promise<void> {
    const turnSeconds = clockFixed ? undefined : table.turnSeconds;
    await lobby.changeSettings(game.id, { ...tidied(table), turnSeconds });
    await refreshGame(game.id);
    onClose();
  }

  return (
    <Dialog title="Settings" onClose={onClose}>
      <Form action="Save" variant="primary" onSubmit={save}>
        <TableFields table={table} clockFixed={clockFixed} onChange={setTable} />
      </Form>
    </Dialog>
  );
}

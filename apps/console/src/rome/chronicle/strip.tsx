import { isOver } from '@annales/rome';
import type { ReactElement } from 'react';
import scroll from '~icons/game-icons/scroll-unfurled';
import { Button, ButtonLink } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { Strip } from '../../play/strip';
import { replayPath } from '../../replay/paths';
import { useTable } from '../campaign/table';
import type { LoggedEvent } from './entries';
import { EntryLine } from './entry-line';

/** Would crowd out the news of the battle itself. */
function isAftermath({ type }: LoggedEvent): boolean {
  return type === 'RemnantDissolved' || type === 'AdvancesMet';
}

export function ChronicleStrip(): ReactElement {
  const { game, campaign, entries, telling, place } = useTable();
  const { told, version } = telling.scene;
  // While the rivals play, only the deeds that are told: the rest come too fast to read.
  const through = told && !isOver(campaign) ? told.version : version;
  const latest = entries.findLast(({ event }) => event.version <= through && !isAftermath(event));
  return (
    <Strip latest={latest && <EntryLine key={latest.event.version} entry={latest} />}>
      <ButtonLink variant="quiet" size="small" to={replayPath(game.id)}>
        Replay
      </ButtonLink>
      <Button variant="quiet" size="small" onClick={() => place.openLedger('chronicle')}>
        <Icon svg={scroll} /> Chronicle
      </Button>
    </Strip>
  );
}

import { yearOf } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router';
import { Button, ButtonLink } from '../../frame/button';
import { Page } from '../../frame/page';
import { replayPath } from '../../replay/paths';
import { BattleDialog } from '../battle/battle-dialog';
import { BattlePage } from '../battle/battle-page';
import { Inspector } from '../battle/inspector/inspector';
import styles from '../battle/inspector/inspector.module.css';
import { battleInLabPath } from '../battle/routes';

/** The inspector, with a way back to the moment of the replay that it was opened from. */
export function ReplayedBattle(): ReactElement {
  // The inspector adds marks of its own to the query, which the replay has no use for.
  const [place] = useState(useLocation().search);
  const [watching, setWatching] = useState(false);
  return (
    <BattlePage>
      {({ battle, title, turn, record }, gameId) => (
        <Page
          title={title}
          subtitle={`The ${record.banners.attacker.name} against the ${record.banners.defender.name}, ${yearOf(turn)}`}
          back={{ to: replayPath(gameId) + place, label: 'Back to the replay' }}
        >
          <nav aria-label="Battle" className={styles.actions}>
            <Button onClick={() => setWatching(true)}>Watch again</Button>
            <ButtonLink to={battleInLabPath(gameId, battle)}>Open in the lab</ButtonLink>
          </nav>
          <Inspector record={record} />
          {watching && <BattleDialog gameId={gameId} battle={battle} onClose={() => setWatching(false)} />}
        </Page>
      )}
    </BattlePage>
  );
}

import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Flourish } from '../../frame/page';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { capitalised, theFaction } from '../wording';
import styles from './interludes.module.css';

interface GameLostProps {
  readonly faction: string;
  readonly onNext: () => void;
  /** Given when the player has no faction left. */
  readonly onWatch?: () => void;
}

export function GameLost({ faction, onNext, onWatch }: GameLostProps): ReactElement {
  const { campaign, entries } = useTable();
  const fall = entries.find((entry) => entry.event.type === 'FactionEliminated' && entry.faction === faction);
  const victory = entries.find(({ event }) => event.type === 'CampaignWon');
  const crest = (
    <span className={styles.fallen}>
      <Roundel faction={faction} size={96} />
    </span>
  );
  const next = (
    <>
      <Button once variant="primary" size="large" onClick={onNext}>
        Next
      </Button>
      {onWatch && (
        <Button once size="large" onClick={onWatch}>
          Watch on
        </Button>
      )}
    </>
  );
  return (
    <Dialog crest={crest} title="Game lost" actions={next}>
      <Flourish />
      <p className={styles.words}>
        {fall?.sentence ?? `${capitalised(theFaction(campaign.content, faction))} fell.`} Their last province
        is gone, and their name lives on only in these annals. {!campaign.playingOn && victory?.sentence}
      </p>
    </Dialog>
  );
}

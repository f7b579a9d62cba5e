import { capitalised } from '@annales/engine';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Fallen, Proclaimed } from '../../play/proclamation';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { theFaction } from '../wording';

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
    <Fallen>
      <Roundel faction={faction} size={96} />
    </Fallen>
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
      <Proclaimed>
        {fall?.sentence ?? `${capitalised(theFaction(campaign.content, faction))} fell.`} Their last province
        is gone, and their name lives on only in these annals. {!campaign.playingOn && victory?.sentence}
      </Proclaimed>
    </Dialog>
  );
}

import { type Colour, colourName } from '@annales/territorium';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Note, Section } from '../../../frame/section';
import { Panel } from '../../../play/panel';
import { WarNews } from '../../chronicle';
import { ColourEmblem } from '../../map';
import { territoryCount } from '../../phrases';
import type { Reference } from '../reference/references';
import { useTable } from '../table';
import { LookingOn } from './looking-on';
import styles from './overview.module.css';
import { Players } from './players';
import { TurnHint } from './turn-hint';

interface OverviewPanelProps {
  /** A phone's sheet otherwise keeps to the news, and leaves the map in sight. */
  readonly inFull: boolean;
  readonly onFollow: (side: Colour | undefined) => void;
  readonly onOpen: (reference: Reference) => void;
  readonly onClose: () => void;
}

export function OverviewPanel({ inFull, onFollow, onOpen, onClose }: OverviewPanelProps): ReactElement {
  const { game, view, side, watching, inCommand } = useTable();
  const { map, winner, active } = view;

  function standing(): string {
    if (winner) return `${colourName(winner)} has won`;
    return !watching && active === side ? 'Your turn' : `${colourName(active)} to play`;
  }

  return (
    <Panel
      permanent
      emblem={<ColourEmblem side={winner ?? active} size={36} />}
      title={standing()}
      subtitle={`Turn ${view.turn}`}
      onClose={onClose}
    >
      <div className={styles.parts}>
        {inCommand && <TurnHint />}
        {watching && <LookingOn onFollow={onFollow} />}
        {side && side !== winner && <WarNews game={game} side={side} />}
        <div className={clsx(!inFull && styles.wideOnly)}>
          <Players />
          <Section title="The map">
            <div className={styles.seed}>
              <Note>
                Seed “{map.seed}”, {territoryCount(map.territories.length)}
              </Note>
              <Button size="small" onClick={() => onOpen('share')}>
                Share
              </Button>
            </div>
          </Section>
        </div>
      </div>
    </Panel>
  );
}

import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { markLost } from '../../session/lost-games';
import { type Interlude, type Seen, turnName } from '../campaign/interludes';
import { useTable } from '../campaign/table';
import { GameLost } from './game-lost';
import { HandOver } from './hand-over';
import { VictoryDialog } from './victory-dialog';

interface InterludeDialogProps {
  readonly interlude: Interlude;
  readonly seen: Seen;
  readonly onSee: (more: Partial<Seen>) => void;
}

export function InterludeDialog({ interlude, seen, onSee }: InterludeDialogProps): ReactElement | null {
  const { game, campaign } = useTable();
  const navigate = useNavigate();
  switch (interlude.kind) {
    case 'hand-over':
      return <HandOver onReady={() => onSee({ handedOver: turnName(campaign) })} />;
    case 'victory':
      return campaign.victory && <VictoryDialog victory={campaign.victory} />;
    case 'lost': {
      const { faction, last } = interlude;
      const fallen = [...seen.fallen, faction];
      if (!last) return <GameLost key={faction} faction={faction} onNext={() => onSee({ fallen })} />;
      const concede = (next: () => unknown) => (): void => {
        markLost(game.id);
        next();
      };
      return (
        <GameLost
          key={faction}
          faction={faction}
          onNext={concede(() => navigate('/'))}
          onWatch={concede(() => onSee({ fallen, watchingOn: true }))}
        />
      );
    }
  }
}

import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { Interlude, Seen } from '../campaign/interludes';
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
      return <HandOver onReady={() => onSee({ handedOver: game.phase })} />;
    case 'victory':
      return campaign.victory && <VictoryDialog victory={campaign.victory} />;
    case 'lost': {
      const { faction, last } = interlude;
      const next = (): void => (last ? void navigate('/') : onSee({ fallen: [...seen.fallen, faction] }));
      return <GameLost key={faction} faction={faction} onNext={next} />;
    }
  }
}

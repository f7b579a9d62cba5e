import type { ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Loaded } from '../../frame/states';
import { useBattle } from './queries';
import { battleInLabPath, battlePath } from './routes';
import { BattleScreen } from './screen/battle-screen';

interface BattleDialogProps {
  readonly gameId: string;
  readonly battle: number;
  readonly onClose: () => void;
}

export function BattleDialog({ gameId, battle, onClose }: BattleDialogProps): ReactElement {
  const query = useBattle(gameId, battle);
  return (
    <Dialog size="wide" title={query.data?.title ?? 'Battle'} onClose={onClose}>
      <Loaded query={query} label="The armies are drawing up…">
        {({ record }) => (
          <BattleScreen key={battle} record={record} onDone={onClose}>
            <ButtonLink to={battlePath(gameId, battle)}>Inspect</ButtonLink>
            <ButtonLink to={battleInLabPath(gameId, battle)}>Open in the lab</ButtonLink>
          </BattleScreen>
        )}
      </Loaded>
    </Dialog>
  );
}

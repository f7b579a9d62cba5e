import type { MouseEvent, ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Loaded } from '../../frame/states';
import { useBattle } from './queries';
import type { Reader } from './reader';
import { battleInLabPath, battlePath } from './routes';
import { BattleScreen } from './screen/battle-screen';

interface BattleDialogProps {
  readonly gameId: string;
  readonly battle: number;
  readonly reader?: Reader;
  /** Also called when a link leads away, so that the battle is not shown again on the way back. */
  readonly onClose: () => void;
}

export function BattleDialog({ gameId, battle, reader, onClose }: BattleDialogProps): ReactElement {
  const query = useBattle(gameId, battle, reader);
  const leave = (click: MouseEvent): void => {
    // The second half of a double click on Skip lands on whatever has taken its place.
    if (click.detail > 1) click.preventDefault();
    else onClose();
  };
  return (
    <Dialog size="wide" title={query.data?.title ?? 'Battle'} onClose={onClose}>
      <Loaded query={query} label="The armies are drawing up…">
        {({ record }) => (
          <BattleScreen key={battle} record={record} onDone={onClose}>
            <ButtonLink to={battlePath(gameId, battle)} onClick={leave}>
              Inspect
            </ButtonLink>
            <ButtonLink to={battleInLabPath(gameId, battle)} onClick={leave}>
              Open in the lab
            </ButtonLink>
          </BattleScreen>
        )}
      </Loaded>
    </Dialog>
  );
}

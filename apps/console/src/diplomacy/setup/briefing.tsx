import { BOARDS, mapNameOf, type Outline, titleOf } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Note } from '../../frame/section';
import { BoardPreview } from '../map/board-preview';
import { turnName } from '../wording';

/** What a game will be played on, for those who have yet to begin it. */
export function Briefing({ outline }: { readonly outline: Outline }): ReactElement {
  const { board, powerUps } = outline;
  const map = mapNameOf(board);
  return (
    <>
      {map && <BoardPreview board={BOARDS[map]} />}
      <Note>
        <strong>
          <bdi>{titleOf(board)}</bdi>, {turnName(1, board)}.
        </strong>{' '}
        {!map && 'The host’s own map. '}
        {board.centresToWin} supply centres win. {powerUps && 'Power-ups are in play.'}
      </Note>
    </>
  );
}

import { type Board, openingOf, titleOf } from '@annales/diplomacy';
import { type ReactElement, Suspense, use } from 'react';
import { Loading } from '../../frame/states';
import { StillMap } from '../../map';
import styles from './board-preview.module.css';
import { chartOf } from './charts';
import { PrintedBoard } from './sheets/printed-board';

interface BoardPreviewProps {
  readonly board: Board;
}

/** A board as it opens. Every preview takes the same room, so that a form does not jump. */
export function BoardPreview({ board }: BoardPreviewProps): ReactElement {
  return (
    <div className={styles.preview}>
      <Suspense fallback={<Loading />}>
        <Picture board={board} />
      </Suspense>
    </div>
  );
}

function Picture({ board }: BoardPreviewProps): ReactElement {
  return (
    <StillMap chart={use(chartOf(board))} label={`Map of ${titleOf(board)}`}>
      <PrintedBoard board={board} owners={openingOf(board).centres} />
    </StillMap>
  );
}

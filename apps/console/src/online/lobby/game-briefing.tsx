import type { GameSummary } from '@annales/client';
import { type ReactElement, Suspense } from 'react';
import { useSeatKit } from '../seats/use-seat-kit';
import styles from './game-briefing.module.css';
import { SpyingNotice } from './spying-notice';

/** What to know of a game before sitting down to it. */
export function GameBriefing({ game }: { readonly game: GameSummary }): ReactElement {
  const kit = useSeatKit(game.game, game.outline);
  return (
    <div className={styles.briefing}>
      <Suspense>{kit.Briefing && <kit.Briefing />}</Suspense>
      <SpyingNotice game={game} />
    </div>
  );
}

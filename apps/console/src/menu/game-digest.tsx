import type { GameSummary } from '@annales/client';
import { type ReactElement, Suspense } from 'react';
import type { DigestProps } from '../game-entry';
import { isDamaged } from '../online/standing';
import { GAMES } from '../registry';
import { isLost } from '../session/lost-games';

export function GameDigest({ game, ...digest }: DigestProps & { readonly game: string }): ReactElement {
  const entry = GAMES.get(game);
  return <Suspense fallback={<span>&nbsp;</span>}>{entry && <entry.Digest {...digest} />}</Suspense>;
}

export function mySides({ seats }: GameSummary): string[] {
  return seats.filter(({ mine }) => mine).map(({ side }) => side);
}

export function canBePlayed(game: GameSummary): boolean {
  return game.outcome === null && mySides(game).length > 0 && !isLost(game.id) && !isDamaged(game);
}

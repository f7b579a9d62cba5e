import { HttpStatus } from '@nestjs/common';
import { digestOf } from '../input/digest';
import { ProblemError } from '../problems/problem';
import type { Settings } from '../settings';
import type { StoredGame } from './games';

/** The invitation goes in the fragment, which reaches no proxy's log and no other site. */
export function invitationLink({ publicUrl = '' }: Settings, gameId: string, invitation: string): string {
  return `${publicUrl}/games/${gameId}/join#${invitation}`;
}

export function isInvitationTo(game: StoredGame, invitation: string | undefined): boolean {
  // Comparing digests takes no longer for a guess that is nearly right.
  return digestOf(invitation) === digestOf(game.invitation);
}

export function requireWelcome(game: StoredGame, invitation: string | undefined): void {
  if (game.settings.public || isInvitationTo(game, invitation)) return;
  const detail =
    invitation === undefined
      ? 'This game is private. Ask its host for an invitation.'
      : 'This invitation is not for this game. Ask the host for it again.';
  throw new ProblemError(HttpStatus.FORBIDDEN, 'wrong-invitation', detail);
}

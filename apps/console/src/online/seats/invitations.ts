import { recall, remember } from '../../session/storage';

/** Kept so that a spectator, or someone who leaves a seat, can still take one. */
export function keepInvitation(gameId: string, code: string | undefined): void {
  if (code) remember(`invitation.${gameId}`, code);
}

export function keptInvitation(gameId: string): string | undefined {
  return recall(`invitation.${gameId}`);
}

export function codeIn({ hash }: { readonly hash: string }): string | undefined {
  return hash.length > 1 ? hash.slice(1) : undefined;
}

// The wire for guests, accounts and tokens. Replies only ever gain fields.

export interface Guest {
  readonly token: string;
}

export interface Profile {
  /** Other players see it in the chat. It is no secret. */
  readonly id: string;
  /** What other players see. Several people may have the same. */
  readonly name: string;
  /** What an account signs in with. Null for a guest. */
  readonly username: string | null;
}

export interface Login {
  readonly username: string;
  readonly password: string;
}

export interface SignIn extends Login {
  /** A guest whose games are to move to the account. The guest is then no more. */
  readonly guestToken?: string;
}

export interface PasswordChange {
  readonly password: string;
  readonly newPassword: string;
}

export interface TokenInfo {
  readonly id: string;
  /** An `api` token can play, but cannot manage its account. */
  readonly kind: 'session' | 'api';
  /** Null for a session. */
  readonly name: string | null;
  readonly createdAt: string;
  readonly expiresAt: string;
  /** It is the one that asked. */
  readonly current: boolean;
}

export interface TokenList {
  readonly tokens: readonly TokenInfo[];
}

export interface NewToken {
  readonly name: string;
  /** How long it lasts: 365 if left out. */
  readonly days?: number;
}

export interface CreatedToken {
  readonly id: string;
  /** Shown this once. */
  readonly token: string;
  readonly expiresAt: string;
}

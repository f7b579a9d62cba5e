import { createGuest, type Credentials, ProblemError } from '@annales/client';
import { onRemember, recall, remember, useRecalled } from './storage';

const TOKEN = 'token';
/** Outlasts a token that the server has refused, so that an account is never swapped for a guest unasked. */
const USERNAME = 'username';
const SESSION_ENDED = {
  status: 401,
  code: 'session-ended',
  detail: 'Your session has ended. Sign in again.',
};

/** The name of a guest who has not chosen one. */
export const NAMELESS = 'Guest';

let arriving: Promise<string> | undefined;

export function currentToken(): string | undefined {
  const token = recall(TOKEN);
  return token === '' ? undefined : token;
}

async function signUp(): Promise<string> {
  try {
    const { token } = await createGuest(location.origin, NAMELESS);
    // Another tab may have got there first.
    const kept = currentToken() ?? token;
    remember(TOKEN, kept);
    return kept;
  } finally {
    arriving = undefined;
  }
}

/** This browser's account, or else its guest, made when it is first needed. */
export const guest: Credentials = {
  token() {
    const token = currentToken();
    if (token) return Promise.resolve(token);
    return recall(USERNAME) ? Promise.reject(new ProblemError(SESSION_ENDED)) : (arriving ??= signUp());
  },
  forget(token) {
    if (currentToken() === token) remember(TOKEN, '');
  },
};

export function enterAccount(username: string, token: string): void {
  remember(TOKEN, token);
  remember(USERNAME, username);
}

export function leaveAccount(): void {
  remember(USERNAME, '');
  remember(TOKEN, '');
}

/** Empty for a guest. */
export function useUsername(): string {
  return useRecalled(USERNAME) ?? '';
}

export function useSessionEnded(): boolean {
  const token = useRecalled(TOKEN);
  return useUsername() !== '' && !token;
}

/** Hears when a token is dropped or replaced, in any tab. */
export function onTokenChange(listener: () => void): void {
  let known = currentToken();
  onRemember(() => {
    const previous = known;
    known = currentToken();
    if (previous !== undefined && previous !== known) listener();
  });
}

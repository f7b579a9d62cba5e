import { createGuest, type Credentials } from '@annales/client';
import { recall, remember } from './storage';

const KEY = 'token';

let arriving: Promise<string> | undefined;

async function signUp(): Promise<string> {
  try {
    const { token } = await createGuest(location.origin, 'Guest');
    remember(KEY, token);
    return token;
  } finally {
    arriving = undefined;
  }
}

/** This browser's guest, made when it is first needed. */
export const guest: Credentials = {
  token() {
    const token = recall(KEY);
    return token ? Promise.resolve(token) : (arriving ??= signUp());
  },
  forget(token) {
    if (recall(KEY) === token) remember(KEY, '');
  },
};

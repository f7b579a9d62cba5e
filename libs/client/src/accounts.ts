import type {
  CreatedToken,
  Guest,
  Login,
  NewToken,
  PasswordChange,
  Profile,
  SignIn,
  TokenInfo,
  TokenList,
} from './accounts-protocol';
import { type Credentials, Http } from './http';

export function createGuest(origin: string, name: string): Promise<Guest> {
  return new Http(origin).post(['guests'], { name });
}

export function signIn(origin: string, login: SignIn): Promise<Guest> {
  return new Http(origin).post(['sessions'], login);
}

/** The routes for one user's own identity. */
export class AccountsApi {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  profile(): Promise<Profile> {
    return this.http.json(['me']);
  }

  rename(name: string): Promise<Profile> {
    return this.http.json(['me'], { method: 'PATCH', body: { name } });
  }

  /** Turns the guest into an account, with the same token and games. */
  register(login: Login): Promise<Profile> {
    return this.http.post(['accounts'], login);
  }

  /** Signs out every other session. */
  changePassword(change: PasswordChange): Promise<void> {
    return this.http.send(['me', 'password'], { method: 'PUT', body: change });
  }

  /** A guest needs no password. */
  deleteMe(password?: string): Promise<void> {
    return this.http.send(['me', 'deletion'], { method: 'POST', body: { password } });
  }

  async tokens(): Promise<readonly TokenInfo[]> {
    return (await this.http.json<TokenList>(['tokens'])).tokens;
  }

  createToken(wish: NewToken): Promise<CreatedToken> {
    return this.http.post(['tokens'], wish);
  }

  /** The id `current` signs out. */
  revokeToken(id: string): Promise<void> {
    return this.http.send(['tokens', id], { method: 'DELETE' });
  }
}

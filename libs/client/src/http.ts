import { ProblemError, problemIn, unreachable } from './problem';

export interface Credentials {
  token(): Promise<string>;
  /** Hears of a token that the server does not know. `token` is then asked once more. */
  forget?(token: string): void;
}

export interface Call {
  readonly method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Fields that are undefined or empty are left out. */
  readonly query?: object;
  readonly body?: object;
  readonly signal?: AbortSignal;
}

/** The segments of a route, after /api. */
export type Path = readonly string[];

/** Calls the routes of one server. Every failure is a `ProblemError`. */
export class Http {
  constructor(
    private readonly origin: string,
    private readonly credentials?: Credentials,
  ) {}

  async json<Reply>(path: Path, call: Call = {}): Promise<Reply> {
    const response = await this.call(path, call);
    return (await response.json().catch(cutOff)) as Reply;
  }

  post<Reply>(path: Path, body: object = {}): Promise<Reply> {
    return this.json(path, { method: 'POST', body });
  }

  async blob(path: Path, call: Call = {}): Promise<Blob> {
    const response = await this.call(path, call);
    return response.blob().catch(cutOff);
  }

  /** For a route that replies with nothing. */
  async send(path: Path, call: Call): Promise<void> {
    await this.call(path, call);
  }

  private async call(path: Path, call: Call): Promise<Response> {
    const token = await this.credentials?.token();
    try {
      return await this.bearing(token, path, call);
    } catch (error) {
      const isUnknown = error instanceof ProblemError && error.code === 'not-signed-in';
      if (!isUnknown || token === undefined || !this.credentials?.forget) throw error;
      this.credentials.forget(token);
      return this.bearing(await this.credentials.token(), path, call);
    }
  }

  private async bearing(token: string | undefined, path: Path, call: Call): Promise<Response> {
    const { method, query = {}, body, signal } = call;
    const url = new URL(`${this.origin}/api/${path.map(encodeURIComponent).join('/')}`);
    for (const [name, value = ''] of Object.entries(query)) {
      if (value !== '') url.searchParams.set(name, String(value));
    }
    const headers = {
      // No token needs encoding, but a mistyped one may have what no header can hold.
      ...(token !== undefined && { authorization: `Bearer ${encodeURIComponent(token)}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const request = { method, headers, signal, body: body && JSON.stringify(body) };
    const response = await fetch(url, request).catch(cutOff);
    if (response.ok) return response;
    throw problemIn(await response.json().catch(() => undefined));
  }
}

function cutOff(): never {
  throw unreachable();
}

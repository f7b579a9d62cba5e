import { isProblem, ProblemError, unreachable } from './problem';

export interface Credentials {
  token(): Promise<string>;
  /** Hears of a token that the server does not know. `token` is then asked once more. */
  forget?(token: string): void;
}

export interface Request {
  readonly method: 'GET' | 'POST';
  readonly url: string;
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
}

export async function send<Reply>({ method, url, body, headers }: Request): Promise<Reply> {
  const response = await fetch(url, {
    method,
    headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
    body: body && JSON.stringify(body),
  }).catch(() => undefined);
  const reply: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && reply !== undefined) return reply as Reply;
  throw isProblem(reply) ? new ProblemError(reply) : unreachable();
}

export async function sendAs<Reply>(credentials: Credentials, request: Request): Promise<Reply> {
  const bearing = (token: string): Promise<Reply> =>
    send({ ...request, headers: { ...request.headers, authorization: `Bearer ${token}` } });

  const token = await credentials.token();
  try {
    return await bearing(token);
  } catch (error) {
    if (!(error instanceof ProblemError && error.status === 401 && credentials.forget)) throw error;
    credentials.forget(token);
    return bearing(await credentials.token());
  }
}

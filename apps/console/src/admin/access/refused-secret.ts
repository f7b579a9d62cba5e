import { ProblemError } from '@annales/client';

export function isRefusedSecret(error: unknown): boolean {
  return error instanceof ProblemError && [401, 403].includes(error.status);
}

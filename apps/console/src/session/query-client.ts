import { ProblemError } from '@annales/client';
import { QueryClient } from '@tanstack/react-query';

const RETRIES = 2;

function mayPass(error: Error): boolean {
  return !(error instanceof ProblemError) || error.status >= 500 || error.status === 429;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this very machine, so being "offline" is no reason to wait.
    queries: { networkMode: 'always', retry: (failures, error) => failures < RETRIES && mayPass(error) },
    mutations: { networkMode: 'always' },
  },
});

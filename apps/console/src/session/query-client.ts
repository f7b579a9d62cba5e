import { ProblemError } from '@annales/client';
import { QueryClient, type QueryKey } from '@tanstack/react-query';
import { onTokenChange } from './guest';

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

onTokenChange(() => void queryClient.resetQueries());

/** A fetch under way may have set out before the change, so it is never joined. */
export async function readAgain(queryKey: QueryKey): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}

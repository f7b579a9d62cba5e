import { lazy, type ReactNode, Suspense } from 'react';
import { Loading } from '../frame/states';
import { useSessionEnded } from '../session/guest';

const SessionEnded = lazy(async () => ({ default: (await import('./session-ended')).SessionEnded }));

/** Stands in for any page while an account's token is refused, and keeps the address to go on to. */
export function SessionGate({ children }: { readonly children: ReactNode }): ReactNode {
  if (!useSessionEnded()) return children;
  return (
    <Suspense fallback={<Loading />}>
      <SessionEnded />
    </Suspense>
  );
}

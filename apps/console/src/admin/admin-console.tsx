import { AdminApi } from '@annales/client';
import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { Navigate, NavLink, Route, Routes } from 'react-router';
import { Button } from '../frame/button';
import { Page } from '../frame/page';
import { Empty } from '../frame/states';
import { queryClient } from '../session/query-client';
import { AdminContext } from './access/admin-context';
import { Gate } from './access/gate';
import { isRefusedSecret } from './access/refused-secret';
import { keepSecret, recallSecret } from './access/secret';
import styles from './admin-console.module.css';
import { EventBrowser } from './events/event-browser';
import { GameList } from './games/game-list';
import { GamePage } from './games/game-page';
import { UpkeepPage } from './upkeep/upkeep-page';
import { RetrialView } from './versions/retrial-view';
import { VersionView } from './versions/version-view';

export function AdminConsole(): ReactElement {
  const [secret, setSecret] = useState(recallSecret);
  const change = useCallback((next: string) => {
    keepSecret(next);
    setSecret(next);
  }, []);
  const lock = useCallback(() => change(''), [change]);
  return secret ? <Archive secret={secret} onLock={lock} /> : <Gate onOpen={change} />;
}

function Archive({ secret, onLock }: { readonly secret: string; readonly onLock: () => void }): ReactElement {
  const admin = useMemo(() => new AdminApi(location.origin, secret), [secret]);
  // A cache of its own, so that locking leaves nothing behind.
  const [cache] = useState(() => {
    const queryCache = new QueryCache({ onError: (error) => isRefusedSecret(error) && onLock() });
    return new QueryClient({ queryCache, defaultOptions: queryClient.getDefaultOptions() });
  });
  return (
    <Page title="The archive">
      <nav className={styles.rooms} aria-label="The archive">
        <NavLink to="/admin/games">Games</NavLink>
        <NavLink to="/admin/events">Events</NavLink>
        <NavLink to="/admin/upkeep">Upkeep</NavLink>
        <Button variant="quiet" size="small" onClick={onLock}>
          Lock
        </Button>
      </nav>
      <QueryClientProvider client={cache}>
        <AdminContext value={admin}>
          <Routes>
            <Route index element={<Navigate to="/admin/games" replace />} />
            <Route path="games" element={<GameList />} />
            <Route path="games/:gameId" element={<GamePage />}>
              <Route index element={<EventBrowser />} />
              <Route path="versions/:version" element={<VersionView />} />
              <Route path="versions/:version/retrial" element={<RetrialView />} />
            </Route>
            <Route path="events" element={<EventBrowser />} />
            <Route path="upkeep" element={<UpkeepPage />} />
            <Route path="*" element={<Empty>The archive has no such shelf.</Empty>} />
          </Routes>
        </AdminContext>
      </QueryClientProvider>
    </Page>
  );
}

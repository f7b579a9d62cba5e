import { Tabs } from 'radix-ui';
import { lazy, type ReactElement, Suspense } from 'react';
import { CloseButton } from '../frame/close-button';
import { Loading } from '../frame/states';
import { Chronicle } from './chronicle/chronicle';
import { useReplay } from './replay';
import styles from './replay-panel.module.css';

const Charts = lazy(async () => ({ default: (await import('./charts/charts')).Charts }));

export function ReplayPanel(): ReactElement {
  const { place } = useReplay();
  return (
    <Tabs.Root
      className={styles.panel}
      value={place.get('panel') === 'charts' ? 'charts' : 'chronicle'}
      onValueChange={(panel) => place.set({ panel })}
    >
      <div className={styles.head}>
        <Tabs.List className={styles.tabs} aria-label="Readings of the game">
          <Tabs.Trigger value="chronicle">Chronicle</Tabs.Trigger>
          <Tabs.Trigger value="charts">Charts</Tabs.Trigger>
        </Tabs.List>
        <div className={styles.close}>
          <CloseButton label="Close the panel" onClick={() => place.set({ panel: undefined })} />
        </div>
      </div>
      <Tabs.Content value="chronicle" className={styles.page} tabIndex={-1}>
        <Chronicle />
      </Tabs.Content>
      <Tabs.Content value="charts" className={styles.page}>
        <Suspense fallback={<Loading label="Ruling the lines…" />}>
          <Charts />
        </Suspense>
      </Tabs.Content>
    </Tabs.Root>
  );
}

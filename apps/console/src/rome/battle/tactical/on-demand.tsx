import { lazy, type ReactElement, Suspense } from 'react';
import { Loading } from '../../../frame/states';
import type { RecordProps, StageProps } from '../presentation';

// The Arena's viewer is fetched only by those who meet a battle on its grid.
const Stage = lazy(async () => ({ default: (await import('./stage')).Stage }));
const Working = lazy(async () => ({ default: (await import('./working')).Working }));

export function GridStage(props: StageProps): ReactElement {
  return (
    <Suspense fallback={<Loading label="The armies are drawing up…" />}>
      <Stage {...props} />
    </Suspense>
  );
}

export function GridWorking(props: RecordProps): ReactElement {
  return (
    <Suspense fallback={<Loading label="Laying out the field…" />}>
      <Working {...props} />
    </Suspense>
  );
}

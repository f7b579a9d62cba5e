import type { ReactElement } from 'react';
import { Failure } from '../frame/states';
import { Board } from '../play/board';
import { placeAt } from './passages';
import { useReplay } from './replay';
import { ReplayBar } from './replay-bar';
import styles from './replay-panel.module.css';
import { ReplayPanel } from './replay-panel';
import { Transport } from './timeline/transport';
import { useDeed } from './use-deed';

interface ReplayBoardProps {
  /** Why the moment that is wanted did not come. */
  readonly error: Error | null;
  readonly onRetry: () => void;
}

export function ReplayBoard({ error, onRetry }: ReplayBoardProps): ReactElement {
  const { kit, place, passages, index, moment, playback } = useReplay();
  const { view } = moment;
  const shown = placeAt(passages, moment.version);
  const deed = useDeed(passages, shown, !playback.playing && shown === index);
  const named = place.get('region');
  const region = named !== undefined && kit.hasRegion(view, named) ? named : undefined;
  const select = (chosen?: string): void => place.set({ region: chosen });

  return (
    <Board
      bar={<ReplayBar />}
      map={(covered) => (
        <>
          <kit.Map view={view} deed={deed} selected={region} covered={covered} onSelect={select} />
          {error && (
            <div className={styles.mishap}>
              <Failure error={error} onRetry={onRetry} />
            </div>
          )}
        </>
      )}
      panel={
        region ? (
          <kit.RegionPanel key={region} view={view} region={region} onClose={() => select()} />
        ) : (
          <ReplayPanel />
        )
      }
      panelStowed={!region && !place.get('panel')}
      strip={<Transport />}
    />
  );
}

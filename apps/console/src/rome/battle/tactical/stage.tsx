import { BATTLE_SIDES } from '@annales/rome';
import { gridEventsOf } from '@annales/rome/tactical';
import { type ReactElement, useMemo } from 'react';
import { FieldCanvas, groundOf, Reel, type Remains, sceneOf } from '../../../arena/field';
import type { RecordProps, StageProps } from '../presentation';
import { Standard } from '../screen/standard';
import { Theatre } from '../screen/theatre';
import { usePlayback } from '../screen/use-playback';
import { captionOf } from './caption';
import { gridOf } from './grid';
import { sidesOf } from './looks';
import { lengthsOf, stepMilliseconds } from './pace';
import styles from './stage.module.css';
import { figuresStanding } from './strength';

export function Stage({ record, onEnd }: StageProps): ReactElement {
  const reel = useMemo(() => new Reel(gridEventsOf(gridOf(record))), [record]);
  const ground = useMemo(() => groundOf(reel.opening.field), [reel]);
  const colourOf = useMemo(() => {
    const sides = sidesOf(record.banners);
    return ({ team }: Remains): string => sides[team].colour;
  }, [record]);
  const playback = usePlayback(lengthsOf(reel.last), onEnd);
  const round = playback.position;
  const scene = useMemo(() => sceneOf(reel, round), [reel, round]);
  return (
    <Theatre playback={playback} caption={captionOf(round, reel.turnsIn(round))}>
      <Standards record={record} reel={reel} round={round} />
      <div className={styles.field}>
        <FieldCanvas
          ground={ground}
          scene={scene}
          colourOf={colourOf}
          stepMs={stepMilliseconds(playback.milliseconds)}
        />
      </div>
    </Theatre>
  );
}

interface StandardsProps extends RecordProps {
  readonly reel: Reel;
  readonly round: number;
}

function Standards({ record, reel, round }: StandardsProps): ReactElement {
  return (
    <div className={styles.standards}>
      {BATTLE_SIDES.map((side) => {
        const left = figuresStanding(reel.stateAt(round), side);
        const brought = figuresStanding(reel.opening, side);
        return (
          <Standard key={side} banner={record.banners[side]} soldiers={left} brought={brought}>
            <b>{left}</b>/{brought} figures
          </Standard>
        );
      })}
    </div>
  );
}

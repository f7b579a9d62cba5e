import { type ArenaEvent, type Remark, tellEnding } from '@annales/arena';
import { type CSSProperties, type ReactElement, type ReactNode, useCallback, useMemo } from 'react';
import { Armies } from './armies';
import { FieldCanvas } from './canvas/field-canvas';
import styles from './field-viewer.module.css';
import { castOf, type Looks } from './looks';
import { Transport } from './playback/transport';
import { usePlayback } from './playback/use-playback';
import { Reel } from './reel';
import { groundOf, type Remains, sceneOf } from './scene';
import { Scoreboard } from './scoreboard';
import { SoldierInspector } from './soldier/soldier-inspector';
import { SoldierPicker } from './soldier/soldier-picker';
import type { Vantage } from './use-vantage';

export interface FieldViewerProps {
  /** From `FieldLaid` on. Keep it, `remarks` and `looks` the same between renders: a new one is read afresh. */
  readonly events: readonly ArenaEvent[];
  readonly remarks?: readonly Remark[];
  readonly looks?: Looks;
  /** Takes the place of the Arena's own sentence for the ending. */
  readonly verdict?: string;
  /** The round and the soldier on show. `useVantage` keeps one in the URL. */
  readonly vantage: Vantage;
  /** What the panel holds while no soldier is picked. */
  readonly children?: ReactNode;
}

const NO_REMARKS: readonly Remark[] = [];
const SLOWEST_STEP_MS = 450;
const SINGLE_STEP_MS = 250;

/** A recorded battle, to watch, step through and inspect. Given a height it fills it; when narrow, it stacks. */
export function FieldViewer(props: FieldViewerProps): ReactElement {
  const { events, remarks = NO_REMARKS, looks, vantage, children } = props;
  const reel = useMemo(() => new Reel(events), [events]);
  const { field } = reel.opening;
  const cast = useMemo(() => castOf(field, looks), [field, looks]);
  const ground = useMemo(() => groundOf(field), [field]);
  const colourOf = useCallback(
    ({ id, team }: Remains) => (cast.soldiers[id] ?? cast.sides[team]).colour,
    [cast],
  );

  const round = Math.min(vantage.round ?? 0, reel.last);
  const playback = usePlayback(
    { round, last: reel.last, onRound: (next) => vantage.set({ round: next }) },
    vantage.round === undefined,
  );
  const scene = useMemo(() => sceneOf(reel, round), [reel, round]);
  const soldier = cast.soldiers[vantage.soldier ?? -1];
  const select = (id: number | undefined): void => vantage.set({ soldier: id });
  const verdict = props.verdict ?? (reel.ending ? tellEnding(reel.ending) : 'The record breaks off here.');
  const shape: CSSProperties & { '--shape': number } = { '--shape': field.rows / field.cols };

  return (
    <div className={styles.viewer} style={shape}>
      <div className={styles.parts}>
        <Scoreboard
          state={reel.stateAt(round)}
          cast={cast}
          verdict={round === reel.last ? verdict : undefined}
        />
        <div className={styles.field}>
          <FieldCanvas
            ground={ground}
            scene={scene}
            selected={soldier?.id}
            colourOf={colourOf}
            stepMs={playback.playing ? Math.min(SLOWEST_STEP_MS, 1000 / playback.speed) : SINGLE_STEP_MS}
            onSelect={select}
          />
        </div>
        <div className={styles.strip}>
          <Transport playback={playback} />
        </div>
        <div className={styles.panel} tabIndex={-1}>
          <SoldierPicker cast={cast} selected={soldier?.id} onSelect={select} />
          {soldier && (
            <SoldierInspector
              reel={reel}
              cast={cast}
              soldier={soldier}
              remarks={remarks}
              playback={playback}
              onClose={() => select(undefined)}
            />
          )}
          <div hidden={soldier !== undefined}>
            {children}
            {!reel.opening.individuals && <Armies armies={reel.opening.armies} sides={cast.sides} />}
          </div>
        </div>
      </div>
    </div>
  );
}

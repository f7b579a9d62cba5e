import { pathOf, unpackLine } from '@annales/atlas';
import type { Board } from '@annales/diplomacy';
import { memo, useId, type ReactElement } from 'react';
import { Drawing, Ground, Linework, OnLand, Realms, SeaCrossing } from '../../../map';
import { PaintedGround } from '../../../map/ground/painted-ground';
import { Scenery } from '../../../map/ground/scenery';
import { realmsOf, type Owners } from '../realms';
import { useChart } from '../use-chart';
import { AtSea } from './at-sea';
import styles from './sheets.module.css';

const GROUND_PIXELS = 6_000_000;

function Impassable(): ReactElement {
  const id = useId();
  const { outOfPlay } = useChart();
  return (
    <OnLand>
      <pattern
        id={id}
        className={styles.hatching}
        width={7}
        height={7}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={7} height={7} />
        <path d="M3.5 0V7M0 3.5H7" />
      </pattern>
      <path d={outOfPlay} fill={`url(#${id})`} />
    </OnLand>
  );
}

interface PrintedBoardProps {
  readonly board: Board;
  readonly owners: Owners;
}

/** All that changes only when a centre changes hands. */
export const PrintedBoard = memo(
  function PrintedBoard({ board, owners }: PrintedBoardProps): ReactElement {
    const { plate, sketch } = useChart();
    const { borders, bridges, coasts } = plate.waters;
    // A sketch has open water that is no sea's, and must show where a sea ends.
    const seaBorders = sketch ? borders : borders.filter(({ left, right }) => left && right);
    return (
      <>
        {sketch && <PaintedGround plate={sketch} pixels={GROUND_PIXELS} />}
        <Drawing>
          <Ground />
          <AtSea>
            <path className={styles.seaBorders} d={pathOf(seaBorders.map(({ line }) => unpackLine(line)))} />
          </AtSea>
          <Impassable />
          {sketch && <Scenery features={sketch.scenery} />}
          <Realms realms={realmsOf(board, owners)} />
          <Linework />
          <g className={styles.lanes}>
            {sketch?.lanes.map((lane, index) => (
              <SeaCrossing key={index} {...lane} />
            ))}
          </g>
          <path className={styles.bridges} d={pathOf(bridges.map(unpackLine))} />
          {coasts.map(({ region, coast, at }) => (
            <text key={region + coast} className={styles.coast} {...at}>
              {coast.toLowerCase()}
            </text>
          ))}
        </Drawing>
      </>
    );
  },
  (before, after) =>
    (before.board === after.board || JSON.stringify(before.board) === JSON.stringify(after.board)) &&
    after.board.provinces.every(({ id }) => before.owners[id] === after.owners[id]),
);

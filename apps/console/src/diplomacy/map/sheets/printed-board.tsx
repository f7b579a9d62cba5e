import { pathOf, unpackLine } from '@annales/atlas';
import { memo, useId, type ReactElement } from 'react';
import { Drawing, Ground, Linework, OnLand, Realms } from '../../../map';
import { BOARD } from '../board';
import { realmsOf, type Owners } from '../realms';
import { AtSea, WHOLE_PLATE } from './at-sea';
import styles from './sheets.module.css';

const { labels, waters } = BOARD.plate;
const LANDS = labels.map(({ region }) => region).filter((region) => !BOARD.isSea(region));
const OUT_OF_PLAY = WHOLE_PLATE + BOARD.shapeOf(LANDS).area;
const SEA_BORDERS = pathOf(
  waters.borders.filter(({ left, right }) => left && right).map(({ line }) => unpackLine(line)),
);
const BRIDGES = pathOf(waters.bridges.map(unpackLine));

function Impassable(): ReactElement {
  const id = useId();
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
      <path d={OUT_OF_PLAY} fill={`url(#${id})`} />
    </OnLand>
  );
}

/** All that changes only when a centre changes hands. */
export const PrintedBoard = memo(
  function PrintedBoard({ owners }: { readonly owners: Owners }): ReactElement {
    return (
      <Drawing>
        <Ground />
        <AtSea>
          <path className={styles.seaBorders} d={SEA_BORDERS} />
        </AtSea>
        <Impassable />
        <Realms realms={realmsOf(LANDS, owners)} />
        <Linework />
        <path className={styles.bridges} d={BRIDGES} />
        {waters.coasts.map(({ region, coast, at }) => (
          <text key={region + coast} className={styles.coast} {...at}>
            {coast.toLowerCase()}
          </text>
        ))}
      </Drawing>
    );
  },
  (before, after) => LANDS.every((land) => before.owners[land] === after.owners[land]),
);

import type { Point } from '@annales/atlas';
import clsx from 'clsx';
import { useCallback, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { useMap } from '../../../map';
import { shrinkageAt, TOKEN_WIDTH } from '../pieces/token-width';
import { inkIn, useCast } from '../powers';
import { useChart } from '../use-chart';
import { along } from './curves';
import { figureOf, type Figure, type Scene } from './figures';
import { Line } from './line';
import type { OrderDrawing } from './order-drawing';
import styles from './orders.module.css';
import { FailureSign, Ring } from './signs';

/** How far along its line an order's failure is marked: short of where supports join. */
const FAILURE_AT = 0.3;

function useScale(): number {
  const { camera } = useMap();
  const subscribe = useCallback((onChange: () => void) => camera.watch(onChange), [camera]);
  return useSyncExternalStore(subscribe, () => camera.scale);
}

function failureSpotOf({ at, ring, strokes }: Figure): Point {
  const leg = ring ? undefined : strokes.at(-1)?.curves.at(-1);
  return leg ? along(leg, FAILURE_AT) : { x: at.x + 0.8 * TOKEN_WIDTH, y: at.y + 0.3 * TOKEN_WIDTH };
}

/** Gives what it holds an order's colour, and fades or lights it. */
function Inked({ order, children }: { order: OrderDrawing; children: ReactNode }): ReactElement {
  const { at, power, failure, highlighted } = order;
  const cast = useCast();
  return (
    <g
      className={clsx(highlighted && styles.highlighted, failure && styles.failed)}
      style={{ color: inkIn(cast, power) }}
      data-order={at}
    >
      {children}
    </g>
  );
}

/** A support's ring lies on the move that it joins, and a highlighted order over all the rest. */
const depthOf = ({ kind, highlighted }: OrderDrawing): number =>
  highlighted ? 2 : Number(kind === 'support');

/** Draws orders at the size of the tokens, so that the two meet at any zoom. It belongs in `Pins`, over the markers. */
export function Orders(props: Pick<Scene, 'orders' | 'units' | 'dislodged'>): ReactElement {
  const scale = useScale();
  const chart = useChart();
  const shrinkage = shrinkageAt(chart, scale);
  const spotOf = (place: string): Point => {
    const { x, y } = chart.spotOf(place);
    return { x: (x * scale) / shrinkage, y: (y * scale) / shrinkage };
  };
  const drawn = props.orders
    .toSorted((one, other) => depthOf(one) - depthOf(other))
    .map((order) => ({ order, figure: figureOf(order, { ...props, spotOf, tokenWidth: TOKEN_WIDTH }) }));
  const rings = drawn.map(
    ({ order, figure: { ring, at } }, index) =>
      ring &&
      ring !== 'disband' && (
        <Inked key={index} order={order}>
          <Ring ring={ring} at={at} />
        </Inked>
      ),
  );
  const lines = drawn.map(({ order, figure: { ring, at, strokes } }, index) => (
    <Inked key={index} order={order}>
      {strokes.map((stroke) => (
        <Line key={stroke.style} {...stroke} />
      ))}
      {ring === 'disband' && <Ring ring={ring} at={at} />}
    </Inked>
  ));
  const failures = drawn.map(
    ({ order: { failure }, figure }, index) =>
      failure && <FailureSign key={index} failure={failure} at={failureSpotOf(figure)} />,
  );

  return (
    <>
      <svg className={clsx(styles.orders, styles.underTokens)} aria-hidden>
        <g transform={`scale(${shrinkage})`}>{rings}</g>
      </svg>
      <svg className={styles.orders} aria-hidden>
        <g transform={`scale(${shrinkage})`}>
          {lines}
          {failures}
        </g>
      </svg>
    </>
  );
}

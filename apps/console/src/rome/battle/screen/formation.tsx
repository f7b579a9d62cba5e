import type { UnitClass } from '@annales/rome';
import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import type { Blow } from './beats';
import styles from './formation.module.css';
import type { Troop } from './troops';

interface Order {
  readonly ranks: number;
  readonly files: number;
  /** One figure from above, facing right. */
  readonly figure: string;
}

const FOOT = 'M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0M4.6-3.6q1.8 3.6 0 7.2zM0 4.4h10';
const HORSE = 'M-9 0q0-4 6-4h6q3 0 4 2l5 1v2l-5 1q-1 2-4 2h-6q-6 0-6-4h-3M-2 5h17';
const CHARIOT = 'M-13-5h5q4 5 0 10h-5zM-14-7h7M-14 7h7M-6 0h8M0-3q6-4 14 0q-8 3-14 0M0 3q6-3 14 0q-8 4-14 0';
const ELEPHANT =
  'M-13 0q0-7 8-7t8 7t-8 7t-8-7h-3M4-2q-6-9 0-8q3 2 2 7q4 0 5 2h7v2h-7q-1 2-5 2q1 5-2 7q-6 1 0-8zM9-2l5-3M9 2l5 3M-8-3h6v6h-6z';
const ENGINE = 'M-11-2h22v4h-22zM3-10q7 10 0 20q3-10 0-20L-9 0L3 10';

const ORDERS: Readonly<Record<UnitClass, Order>> = {
  infantry: { ranks: 6, files: 8, figure: FOOT },
  cavalry: { ranks: 4, files: 7, figure: HORSE },
  chariot: { ranks: 3, files: 5, figure: CHARIOT },
  elephant: { ranks: 3, files: 4, figure: ELEPHANT },
  artillery: { ranks: 3, files: 4, figure: ENGINE },
};

const BLOCK = { front: 134, depth: 108, top: 2, breadth: 96 };
const RAGGEDNESS = 22;
const ARROWS = [12, 27, 42, 58, 73, 88];

/** A steady jumble, from −1 to 1: the same figure strays the same way in every beat. */
function stray(place: number, salt: number): number {
  return Math.sin(place * salt + salt);
}

interface Post {
  readonly place: number;
  readonly x: number;
  readonly y: number;
}

/** From the safest to the first to fall, which is roughly from the rear to the front. */
function postsOf({ ranks, files }: Order, count: number): Post[] {
  const dangerOf = ({ place, x }: Post): number => x + RAGGEDNESS * stray(place, 7.3);
  return Array.from({ length: count }, (_, place) => ({
    place,
    x: BLOCK.front - ((Math.floor(place / files) + 0.5) * BLOCK.depth) / ranks,
    y: BLOCK.top + (((place % files) + 0.5) * BLOCK.breadth) / files,
  })).sort((one, other) => dangerOf(one) - dangerOf(other));
}

interface FormationProps {
  readonly troop: Troop;
  readonly blow?: Blow['kind'];
  readonly arriving: boolean;
}

/** A troop as a battle plan draws it. Its figures fall in proportion to its losses, the foremost first. */
export function Formation({ troop, blow, arriving }: FormationProps): ReactElement {
  const order = ORDERS[troop.unit?.class ?? 'infantry'];
  const count = Math.min(order.ranks * order.files, troop.brought);
  const figuresFor = (soldiers: number): number => Math.ceil((count * soldiers) / troop.brought);
  const standing = figuresFor(troop.soldiers);
  const stood = figuresFor(troop.soldiers + troop.casualties);
  return (
    <svg className={styles.formation} viewBox="0 0 160 100">
      <g className={clsx(arriving && styles.arriving)} data-blow={blow} data-bearing={troop.bearing}>
        {postsOf(order, count).map(({ place, x, y }, safety) => (
          <g key={place} transform={`translate(${x} ${y})`}>
            <path
              d={order.figure}
              className={
                safety < standing ? styles.living : clsx(styles.dead, safety < stood && styles.falling)
              }
              style={{ '--across': stray(place, 12.9), '--along': stray(place, 4.1) } as CSSProperties}
            />
          </g>
        ))}
      </g>
      {blow === 'ranged' &&
        ARROWS.map((y) => (
          <path
            key={y}
            d={`M115 ${y}h16l-4-2m4 2l-4 2`}
            className={styles.arrow}
            style={{ '--along': stray(y, 4.1) } as CSSProperties}
          />
        ))}
    </svg>
  );
}

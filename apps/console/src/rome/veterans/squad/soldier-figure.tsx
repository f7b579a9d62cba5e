import { type Condition, FULL_HEALTH, isServing, stateOf } from '@annales/rome/veterans';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { describeSoldier } from './describe';
import styles from './soldier-figure.module.css';
import './squad-tokens.css';

const BODY =
  'M8 8.6a2.7 2.7 0 1 1 0 5.4a2.7 2.7 0 0 1 0-5.4Z' +
  'M4.6 14.8h6.8q1.9 0 2.1 2l.5 5h-2l-.6-3.8l.3 5.6h-.9v5.2H8.6L8 24l-.6 4.8H5.2v-5.2h-.9l.3-5.6l-.6 3.8H2l.5-5q.2-2 2.1-2Z';

const chevron = (top: number): string => `M8 ${top}l4.2 2.2v1.8L8 ${top + 1.8}L3.8 ${top + 4}v-1.8Z`;
const bar = (top: number): string => `M3.8 ${top}h8.4v1.9H3.8Z`;
const lozenge = (centre: number): string => `M${centre} 1.2l2.7 3.1l-2.7 3.1l-2.7-3.1Z`;
const STAR = 'M8 0l1.2 2.7l2.9.3l-2.2 2l.6 2.8L8 6.3L5.5 7.8L6.1 5L3.9 3l2.9-.3Z';

/** From the private, who wears none, to the general. */
const RANK_MARKS = [
  undefined,
  chevron(3.6),
  chevron(0.8) + chevron(3.6),
  bar(5.2),
  bar(2.2) + bar(5.2),
  lozenge(8),
  lozenge(5) + lozenge(11),
  STAR,
];

const STATE_MARKS = {
  fit: undefined,
  deserted: undefined,
  hospitalised: 'M8 16.3v5.4M5.3 19h5.4',
  dead: 'M5.9 16.7l4.2 4.6m0-4.6l-4.2 4.6',
};

const GAUGE_LENGTH = 12;

interface SoldierFigureProps {
  readonly soldier: Condition;
  /** Hides him from screen readers, where the words beside him say the same. */
  readonly decorative?: boolean;
  readonly className?: string;
}

/** Twice as tall as `--figure-width`. Shapes repeat what the colour says: a gauge, a cross, a broken outline. */
export function SoldierFigure({ soldier, decorative, className }: SoldierFigureProps): ReactElement {
  const state = stateOf(soldier);
  const serves = isServing(soldier);
  const rankMark = serves ? RANK_MARKS[soldier.rank] : undefined;
  const stateMark = STATE_MARKS[state];
  const voice = decorative
    ? { 'aria-hidden': true }
    : { role: 'img', 'aria-label': describeSoldier(soldier) };
  return (
    <svg viewBox="0 0 16 32" className={clsx(styles.figure, className)} data-state={state} {...voice}>
      <path d={BODY} className={styles.body} style={{ color: `var(--health-${soldier.health})` }} />
      {rankMark && <path d={rankMark} className={styles.rank} />}
      {stateMark && <path d={stateMark} className={styles.mark} />}
      {serves && soldier.health < FULL_HEALTH && <Gauge health={soldier.health} />}
    </svg>
  );
}

function Gauge({ health }: { readonly health: number }): ReactElement {
  return (
    <>
      <path d={`M2 31h${GAUGE_LENGTH}`} className={styles.track} />
      <path d={`M2 31h${(GAUGE_LENGTH * health) / FULL_HEALTH}`} className={styles.gauge} />
    </>
  );
}

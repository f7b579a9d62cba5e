import { formatWhole } from '@annales/engine';
import { type Battle, type BattleSide, type Odds, soldiersIn, SPREAD_BANDS } from '@annales/rome';
import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { PLAIN_BANNERS } from '../../battle/banners';
import { PRESENTATIONS } from '../../battle/presentations';
import { CHART_LOOK } from '../../../inspector/chart-look';
import styles from './results.module.css';

const BAND = 100 / SPREAD_BANDS;
const TICKS = [0, 25, 50, 75, 100];

interface HistogramProps {
  readonly odds: Odds;
  readonly side: BattleSide;
  readonly battle: Battle;
}

export function Histogram({ odds, side, battle }: HistogramProps): ReactElement {
  const { lost } = PRESENTATIONS[battle.resolver].wording;
  const { name, colour } = PLAIN_BANNERS[side];
  const mean = side === 'attacker' ? odds.meanAttackerLosses : odds.meanDefenderLosses;
  const bands = odds[`${side}LossSpread`].map((battles, band) => ({ middle: (band + 0.5) * BAND, battles }));
  return (
    <figure>
      <figcaption className={styles.caption}>
        <h3>Losses of the {name}</h3>
        <span>
          <b>{formatWhole(mean)}</b> of {formatWhole(soldiersIn(battle[side].units))} on average
        </span>
      </figcaption>
      <BarChart
        responsive
        aria-label={`Battles, by the share of the ${name} ${lost}`}
        className={styles.chart}
        data={bands}
        barCategoryGap={1}
        margin={{ top: 8, right: 16 }}
      >
        <CartesianGrid {...CHART_LOOK.grid} />
        <XAxis {...CHART_LOOK.axis} type="number" dataKey="middle" domain={[0, 100]} ticks={TICKS} unit="%" />
        <YAxis {...CHART_LOOK.axis} width="auto" tickFormatter={formatWhole} />
        <Tooltip
          {...CHART_LOOK.tooltip}
          cursor={{ fill: 'var(--paper-dark)' }}
          labelFormatter={(middle) =>
            `${Number(middle) - BAND / 2}% to ${Number(middle) + BAND / 2}% ${lost}`
          }
        />
        <Bar dataKey="battles" name="Battles" fill={colour} isAnimationActive={false} />
      </BarChart>
      <p className={styles.seed}>Battles, by the share of the army {lost} in the fighting</p>
    </figure>
  );
}

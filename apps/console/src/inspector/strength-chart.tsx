import { formatWhole } from '@annales/engine';
import type { ReactElement } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { CHART_LOOK } from './chart-look';
import styles from './inspector.module.css';

const SIDES = ['attacker', 'defender'] as const;
const DASHES = { attacker: undefined, defender: '6 3' };

type BySide<Value> = Readonly<Record<(typeof SIDES)[number], Value>>;

interface StrengthChartProps {
  /** At the start, and then after each step. */
  readonly strengths: readonly BySide<number>[];
  readonly banners: BySide<{ readonly name: string; readonly colour: string }>;
  /** What is counted, such as "Soldiers". */
  readonly troops: string;
  /** What a step of the battle is called. */
  readonly step: string;
}

export function StrengthChart({ strengths, banners, troops, step }: StrengthChartProps): ReactElement {
  return (
    <figure>
      <AreaChart
        responsive
        aria-label={`${troops} in the field, by ${step}`}
        className={styles.chart}
        data={strengths.map((strength, number) => ({ ...strength, number }))}
        margin={{ top: 8, right: 12 }}
      >
        <CartesianGrid {...CHART_LOOK.grid} />
        <XAxis {...CHART_LOOK.axis} dataKey="number" minTickGap={24} />
        <YAxis
          {...CHART_LOOK.axis}
          width="auto"
          allowDecimals={false}
          tickFormatter={(amount: number) => formatWhole(amount)}
        />
        <Tooltip
          {...CHART_LOOK.tooltip}
          labelFormatter={(number) => (number ? `After ${step} ${Number(number)}` : 'At the start')}
        />
        {SIDES.map((side) => (
          <Area
            key={side}
            dataKey={side}
            name={banners[side].name}
            stroke={banners[side].colour}
            strokeWidth={2}
            strokeDasharray={DASHES[side]}
            fill={banners[side].colour}
            fillOpacity={0.1}
            isAnimationActive={false}
          />
        ))}
      </AreaChart>
      <figcaption className={styles.legend}>
        {SIDES.map((side) => (
          <span key={side}>
            <svg aria-hidden width="24" height="8">
              <path
                d="M0 4h24"
                stroke={banners[side].colour}
                strokeWidth={2}
                strokeDasharray={DASHES[side]}
              />
            </svg>{' '}
            {banners[side].name}
          </span>
        ))}
        <span>{`${troops} still in the field, after each ${step}`}</span>
      </figcaption>
    </figure>
  );
}

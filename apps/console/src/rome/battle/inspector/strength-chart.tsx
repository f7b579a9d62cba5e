import { BATTLE_SIDES, formatWhole } from '@annales/rome';
import { type ReactElement, useMemo } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { CHART_LOOK } from '../chart-look';
import type { BattleRecord } from '../record';
import styles from './inspector.module.css';
import { strengthsOf } from './strength';

const DASHES = { attacker: undefined, defender: '6 3' };

export function StrengthChart({ record }: { readonly record: BattleRecord }): ReactElement {
  const strengths = useMemo(() => strengthsOf(record), [record]);
  return (
    <figure>
      <AreaChart
        responsive
        aria-label="Soldiers in the field, by engagement"
        className={styles.chart}
        data={strengths}
        margin={{ top: 8, right: 12 }}
      >
        <CartesianGrid {...CHART_LOOK.grid} />
        <XAxis {...CHART_LOOK.axis} dataKey="engagement" minTickGap={24} />
        <YAxis {...CHART_LOOK.axis} width="auto" allowDecimals={false} tickFormatter={formatWhole} />
        <Tooltip
          {...CHART_LOOK.tooltip}
          labelFormatter={(number) => (number ? `After engagement ${Number(number)}` : 'At the start')}
        />
        {BATTLE_SIDES.map((side) => (
          <Area
            key={side}
            dataKey={side}
            name={record.banners[side].name}
            stroke={record.banners[side].colour}
            strokeWidth={2}
            strokeDasharray={DASHES[side]}
            fill={record.banners[side].colour}
            fillOpacity={0.1}
            isAnimationActive={false}
          />
        ))}
      </AreaChart>
      <figcaption className={styles.legend}>
        {BATTLE_SIDES.map((side) => (
          <span key={side}>
            <svg aria-hidden width="24" height="8">
              <path
                d="M0 4h24"
                stroke={record.banners[side].colour}
                strokeWidth={2}
                strokeDasharray={DASHES[side]}
              />
            </svg>{' '}
            {record.banners[side].name}
          </span>
        ))}
        <span>Soldiers still in the field, after each engagement</span>
      </figcaption>
    </figure>
  );
}

import { formatWhole } from '@annales/engine';
import { type Campaign, factionName, type TreasuryHistoryRow, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { Empty } from '../../frame/states';
import { colourOf } from '../heraldry';

const TICK = { fill: 'var(--ink-soft)', fontSize: 12 };
const TOOLTIP = { background: 'var(--paper-light)', border: '1px solid var(--ink)', fontSize: 14 };
const LEGEND = { color: 'var(--ink)', fontSize: 13 };
const MOST_DOTTED = 20;
/** Tells lines apart where colour does not. */
const DASHES = [undefined, '8 3', '2 3', '10 3 2 3'];

type Year = Record<string, number>;

function byYear(history: readonly TreasuryHistoryRow[]): Year[] {
  const years = new Map<number, Year>();
  for (const { turn, faction, gold } of history)
    years.set(turn, { ...years.get(turn), turn, [faction]: gold });
  return [...years].sort(([a], [b]) => a - b).map(([, year]) => year);
}

interface TreasuryChartProps {
  readonly campaign: Campaign;
  readonly history: readonly TreasuryHistoryRow[];
}

export function TreasuryChart({ campaign, history }: TreasuryChartProps): ReactElement {
  const years = byYear(history);
  if (years.length < 2) return <Empty>The chart begins once a year has passed.</Empty>;
  return (
    <LineChart
      responsive
      width="100%"
      height={320}
      data={years}
      margin={{ top: 8, right: 24 }}
      title="Each faction’s gold as its turn opened"
    >
      <CartesianGrid stroke="var(--rule)" strokeDasharray="1 4" vertical={false} />
      <XAxis dataKey="turn" tickFormatter={yearOf} tick={TICK} stroke="var(--ink-soft)" minTickGap={24} />
      <YAxis tickFormatter={formatWhole} tick={TICK} stroke="var(--ink-soft)" width={56} />
      <Tooltip
        contentStyle={TOOLTIP}
        itemStyle={{ color: 'var(--ink)', padding: 0 }}
        labelFormatter={(turn) => yearOf(Number(turn))}
        formatter={(gold) => formatWhole(Number(gold))}
      />
      <Legend iconType="plainline" iconSize={22} labelStyle={LEGEND} />
      {campaign.seats.map((faction, seat) => (
        <Line
          key={faction}
          dataKey={faction}
          name={factionName(campaign.content, faction)}
          stroke={colourOf(faction)}
          strokeWidth={2.5}
          strokeDasharray={DASHES[seat % DASHES.length]}
          dot={years.length <= MOST_DOTTED && { fill: colourOf(faction), strokeDasharray: 'none', r: 2 }}
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
}

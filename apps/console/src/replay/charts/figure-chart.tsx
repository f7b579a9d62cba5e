import type { TurnFigures } from '@annales/client';
import { formatWhole, type Side } from '@annales/engine';
import type { ReactElement } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { ReplayKit } from '../kit';
import { amountOf, isOpening } from './ranking';

const TICK = { fill: 'var(--ink-soft)', fontSize: 12 };
const TOOLTIP = {
  background: 'var(--paper-light)',
  border: '1px solid var(--ink)',
  fontSize: 13,
  padding: 6,
};
const BRIEF = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

interface FigureChartProps {
  readonly kit: ReplayKit;
  readonly history: readonly TurnFigures[];
  readonly figure: string;
  /** These are drawn in their colours, and the rest in pencil behind them. */
  readonly inked: readonly Side[];
  /** In the history, of the moment on the board. */
  readonly place: number;
  readonly onPick: (opening: TurnFigures) => void;
}

export function FigureChart({ kit, history, figure, inked, place, onPick }: FigureChartProps): ReactElement {
  const sides = history[0]?.sides.map(({ side }) => side) ?? [];
  const pencilled = sides.filter((side) => !inked.includes(side));
  const nameAt = (at: number): string =>
    isOpening(history, at) ? kit.turnName(history[at]?.turn ?? 1) : 'Latest';
  const line = (side: Side): object => ({
    dataKey: (opening: TurnFigures) => amountOf(opening, side, figure),
    name: kit.sideName(side),
    dot: false,
    isAnimationActive: false,
  });
  return (
    <LineChart
      responsive
      width="100%"
      style={{ height: 'clamp(10rem, 18vw, 16rem)' }}
      data={history}
      margin={{ top: 8, right: 20 }}
      aria-label={`${kit.figureTitles[figure] ?? figure}, turn by turn`}
      onClick={({ activeLabel }) => {
        const opening = history[Number(activeLabel)];
        if (opening) onPick(opening);
      }}
    >
      <CartesianGrid stroke="var(--rule)" strokeDasharray="1 4" vertical={false} />
      <XAxis tickFormatter={nameAt} tick={TICK} stroke="var(--ink-soft)" minTickGap={24} height={22} />
      <YAxis
        tickFormatter={(amount: number) => BRIEF.format(amount).replace('K', 'k')}
        tick={TICK}
        stroke="var(--ink-soft)"
        allowDecimals={false}
        width={42}
      />
      <Tooltip
        contentStyle={TOOLTIP}
        itemStyle={{ color: 'var(--ink)', padding: 0 }}
        itemSorter={({ value }) => -Number(value)}
        labelFormatter={(label) => nameAt(Number(label))}
        formatter={(amount) => formatWhole(Number(amount))}
      />
      {pencilled.map((side) => (
        <Line key={side} {...line(side)} stroke="var(--rule)" activeDot={false} tooltipType="none" />
      ))}
      {inked.map((side) => (
        <Line key={`inked ${side}`} {...line(side)} stroke={kit.colourOf(side)} strokeWidth={2.25} />
      ))}
      <ReferenceLine x={place} stroke="var(--ink)" strokeDasharray="4 3" />
    </LineChart>
  );
}

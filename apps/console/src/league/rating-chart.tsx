import type { Career } from '@annales/client';
import type { ReactElement } from 'react';
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { CHART_LOOK } from '../inspector/chart-look';

/** With more games than this, their dots would run together. */
const MOST_DOTS = 30;

export function RatingChart({ career: { ratings, games } }: { readonly career: Career }): ReactElement {
  const earlier = games + 1 - ratings.length;
  const points = ratings.map((rating, place) => ({ played: earlier + place, rating }));
  return (
    <LineChart
      responsive
      width="100%"
      style={{ height: 'clamp(10rem, 18vw, 14rem)' }}
      data={points}
      margin={{ top: 8, right: 12 }}
      aria-label="Rating, game by game"
    >
      <CartesianGrid {...CHART_LOOK.grid} />
      <XAxis {...CHART_LOOK.axis} dataKey="played" minTickGap={24} height={22} />
      <YAxis {...CHART_LOOK.axis} domain={['auto', 'auto']} allowDecimals={false} width={42} />
      <Tooltip
        {...CHART_LOOK.tooltip}
        labelFormatter={(played) => (played === 0 ? 'At the start' : `After game ${Number(played)}`)}
      />
      <Line
        dataKey="rating"
        name="Rating"
        stroke="var(--accent)"
        strokeWidth={2.25}
        dot={points.length <= MOST_DOTS && { r: 2.5, fill: 'var(--accent)' }}
        isAnimationActive={false}
      />
    </LineChart>
  );
}

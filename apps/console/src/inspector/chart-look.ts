/** What makes a recharts chart look engraved. */
export const CHART_LOOK = {
  grid: { vertical: false, stroke: 'var(--rule)', strokeDasharray: '1 4' },
  axis: { stroke: 'var(--rule-strong)', tick: { fill: 'var(--ink-soft)', fontSize: 'var(--text-xs)' } },
  tooltip: {
    isAnimationActive: false,
    separator: ': ',
    itemStyle: { padding: 0, color: 'var(--ink)' },
    contentStyle: {
      border: '1px solid var(--ink)',
      backgroundColor: 'var(--paper-light)',
      padding: 'var(--space-1) var(--space-2)',
      fontSize: 'var(--text-s)',
    },
  },
} as const;

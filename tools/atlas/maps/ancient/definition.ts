import type { MapDefinition } from '../../definition';

export const ancient: MapDefinition = {
  id: 'ancient',
  width: 1800,
  height: 1290,
  margin: 26,
  compass: { x: 150, y: 170 },
  projection: {
    parallels: [30, 52],
    meridian: 21,
    scale: 2190,
    focus: [20, 40],
    focusAt: { x: 835, y: 715 },
    lensRadius: 800,
  },
  growth: { slope: 45, river: 11, wobble: 0.6 },
  shortestBorder: 4,
};

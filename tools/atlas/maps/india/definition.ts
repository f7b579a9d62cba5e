import type { MapDefinition } from '../../definition';

export const india: MapDefinition = {
  id: 'india',
  width: 1700,
  height: 1640,
  margin: 26,
  compass: { x: 1500, y: 1440 },
  legend: { left: 48, top: 1222, width: 400, height: 370 },
  relief: 'india',
  projection: {
    parallels: [12, 30],
    meridian: 79,
    scale: 3300,
    focus: [79, 20],
    focusAt: { x: 820, y: 860 },
    lensRadius: 1000,
  },
  growth: { slope: 70, river: 4, wobble: 0.6 },
  shortestBorder: 1,
};

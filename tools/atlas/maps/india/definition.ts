import type { MapDefinition } from '../../definition';

export const india: MapDefinition = {
  id: 'india',
  width: 1640,
  height: 1720,
  margin: 26,
  compass: { x: 1470, y: 190 },
  legend: { left: 48, top: 1302, width: 400, height: 370 },
  relief: 'india',
  exaggeration: 1.25,
  projection: {
    parallels: [12, 30],
    meridian: 79,
    scale: 3500,
    focus: [78.5, 18],
    focusAt: { x: 780, y: 985 },
    lensRadius: 1000,
  },
  growth: { slope: 160, river: 4, wobble: 0.6 },
  shortestBorder: 1,
};

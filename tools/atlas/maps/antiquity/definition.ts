import type { MapDefinition } from '../../definition';

export const antiquity: MapDefinition = {
  id: 'antiquity',
  width: 2000,
  height: 1360,
  margin: 26,
  compass: { x: 130, y: 150 },
  legend: { left: 48, top: 942, width: 520, height: 370 },
  projection: {
    parallels: [30, 48],
    meridian: 18,
    scale: 3100,
    focus: [18, 39],
    focusAt: { x: 1000, y: 730 },
    lensRadius: 850,
  },
  growth: { slope: 70, river: 4, wobble: 0.5 },
  shortestBorder: 1,
};

import type { MapDefinition } from '../../definition';

export const antiquity: MapDefinition = {
  id: 'antiquity',
  width: 2000,
  height: 1380,
  margin: 26,
  compass: { x: 130, y: 150 },
  legend: { left: 48, top: 962, width: 450, height: 370 },
  projection: {
    parallels: [30, 48],
    meridian: 18,
    scale: 3100,
    focus: [18, 39],
    focusAt: { x: 1000, y: 705 },
    lensRadius: 850,
  },
  growth: { slope: 90, river: 4, wobble: 0.5 },
  shortestBorder: 1,
};

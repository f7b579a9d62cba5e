import type { MapDefinition } from '../../definition';

export const aegean: MapDefinition = {
  id: 'aegean',
  width: 1700,
  height: 1400,
  margin: 26,
  compass: { x: 1550, y: 1250 },
  legend: { left: 48, top: 982, width: 400, height: 370 },
  exaggeration: 2.6,
  projection: {
    parallels: [36, 41],
    meridian: 24.5,
    scale: 12000,
    focus: [24, 38.1],
    focusAt: { x: 770, y: 700 },
    lensRadius: 900,
  },
  growth: { slope: 110, river: 4, wobble: 0.6 },
  shortestBorder: 1,
};

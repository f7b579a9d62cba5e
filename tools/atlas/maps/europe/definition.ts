import type { MapDefinition } from '../../definition';

export const europe: MapDefinition = {
  id: 'europe',
  width: 1800,
  height: 1620,
  margin: 26,
  compass: { x: 620, y: 140 },
  projection: {
    parallels: [40, 62],
    meridian: 15,
    scale: 2800,
    focus: [11, 49],
    focusAt: { x: 800, y: 945 },
    lensRadius: 800,
  },
  // The board fixes who borders whom, so anchors count for more here than hills and rivers.
  growth: { slope: 70, river: 4, wobble: 0.5 },
  shortestBorder: 1,
};

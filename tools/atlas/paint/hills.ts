import type { Grid } from '../geometry/grid';
import { noise } from '../geometry/noise';

const SHADOW_STRENGTH = 0.42;
const HIGHLIGHT_STRENGTH = 0.09;
/** The rise in metres, over two pixels each way, at which light and shadow near their fullest. */
const STEEP_RISE = 420;
const TALLEST_CRAG = 260;
const UPLAND_TINT = { most: 0.1, metres: 2600 };

/** The source's heights are soft at this size, so land that is already rugged is given ridges. */
function roughen(heights: Grid): Grid {
  return heights.map((height, x, y) => {
    const crag = Math.min(TALLEST_CRAG, heights.slope(x, y, 3) * 1.8 + height * 0.035);
    const ridge = 0.5 - Math.abs(noise(x + y * 0.45, y - x * 0.45, 5));
    return height + crag * (ridge + 0.3 * noise(x, y, 2.3));
  });
}

/** How much each pixel is darkened by a sun in the north-west. Lit slopes are below zero. */
export function hillShade(heights: Grid): Grid {
  const rough = roughen(heights);
  return heights.map((height, x, y) => {
    const fall = rough.at(x - 1, y) - rough.at(x + 1, y) + rough.at(x, y - 1) - rough.at(x, y + 1);
    const shadow = Math.tanh(fall / STEEP_RISE);
    const upland = UPLAND_TINT.most * Math.min(1, height / UPLAND_TINT.metres);
    return upland + shadow * (shadow > 0 ? SHADOW_STRENGTH : HIGHLIGHT_STRENGTH);
  });
}

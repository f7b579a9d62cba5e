import type { Point } from '@annales/atlas';
import { useLayoutEffect, type RefObject } from 'react';
import { useMap } from '../view/map-context';
import type { TokenSize } from './marker';
import { revealScales, type Piece } from './thinning';

/** Clear pixels to the left and right of a line. */
const BREATH = 2;

function piecesOf(marker: Element, lines: readonly Element[], anchor: Point, token: TokenSize): Piece[] {
  const { x, y, width, height } = marker.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const radius = token.diameter / 2;
  const reach = token.span / 2;
  const words = lines
    .map((line) => line.getBoundingClientRect())
    .map(({ left, right, top, bottom }) => ({
      anchor,
      left: left - middle.x - BREATH,
      right: right - middle.x + BREATH,
      top: top - middle.y,
      bottom: bottom - middle.y,
    }));
  return [{ anchor, left: -reach, right: reach, top: -radius, bottom: radius }, ...words];
}

/** Hides the lines of words that have no room at the present scale. They are measured, so any words in any font will do. */
export function useThinning(
  group: RefObject<HTMLElement | null>,
  lineScales: readonly number[],
  token: TokenSize,
): void {
  const { chart, camera } = useMap();

  useLayoutEffect(() => {
    const markers = [...(group.current?.querySelectorAll<HTMLElement>('button[data-region]') ?? [])].map(
      (marker) => ({
        marker,
        anchor: chart.labelOf(marker.dataset.region ?? '').at,
        lines: [...marker.querySelectorAll('[data-line]')],
      }),
    );
    let scales: number[][] = [];

    function thin(): void {
      markers.forEach(({ lines }, label) => {
        lines.forEach((line, rank) =>
          line.toggleAttribute('data-fits', camera.scale >= (scales[label]?.[rank + 1] ?? Infinity)),
        );
      });
    }

    const observer = new ResizeObserver(() => {
      const labels = markers.map(({ marker, lines, anchor }) => piecesOf(marker, lines, anchor, token));
      scales = revealScales(labels, [0, ...lineScales]);
      thin();
    });
    for (const line of markers.flatMap(({ lines }) => lines)) observer.observe(line);
    const unwatch = camera.watch(thin);
    return () => {
      observer.disconnect();
      unwatch();
    };
  }, [camera, chart, group, lineScales, token]);
}

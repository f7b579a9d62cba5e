import { useRef, type DOMAttributes, type MouseEvent } from 'react';
import type { Chart } from '../chart';
import { regionOfMarker } from '../pins/marker';
import type { Camera } from './camera';

/** In screen pixels: about half a fingertip. */
const REACH = 18;

export interface Pointing {
  readonly onSelect: (region: string | undefined) => void;
  /** Also follows the keyboard's focus, so that nothing needs a mouse. */
  readonly onHover?: (region: string | undefined) => void;
}

/** Turns the viewport's clicks, moves and focus into regions. */
export function usePointing(
  chart: Chart,
  camera: Camera,
  { onSelect, onHover }: Pointing,
): DOMAttributes<HTMLElement> {
  const hovered = useRef<string>(undefined);

  function hover(region: string | undefined): void {
    if (region === hovered.current) return;
    hovered.current = region;
    onHover?.(region);
  }

  function regionUnder({ target, clientX, clientY }: MouseEvent): string | undefined {
    return (
      regionOfMarker(target) ?? chart.pick(camera.pointAt({ x: clientX, y: clientY }), REACH / camera.scale)
    );
  }

  return {
    onClick: (event) => onSelect(regionUnder(event)),
    onPointerMove: (event) => {
      if (event.pointerType !== 'touch' && event.buttons === 0) hover(regionUnder(event));
    },
    onPointerLeave: () => hover(undefined),
    onFocus: ({ target }) => {
      if (target.matches(':focus-visible')) hover(regionOfMarker(target));
    },
    onBlur: ({ target, currentTarget }) => {
      if (regionOfMarker(target) === hovered.current && !currentTarget.matches(':hover')) hover(undefined);
    },
  };
}

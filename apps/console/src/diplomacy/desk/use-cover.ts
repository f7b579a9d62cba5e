import { type RefCallback, useCallback, useState } from 'react';

const MARGIN = 8;

/** How much of the map's foot an element hides. */
export function useCover(): [pixels: number, ref: RefCallback<HTMLElement>] {
  const [pixels, setPixels] = useState(0);
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      setPixels(element.offsetHeight > 0 ? element.offsetHeight + MARGIN : 0);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [pixels, ref];
}

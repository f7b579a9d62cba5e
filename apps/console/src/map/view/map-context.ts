import { createContext, use } from 'react';
import type { Chart } from '../chart';
import type { Camera } from './camera';

interface MapParts {
  readonly chart: Chart;
  readonly camera: Camera;
  /** The id of the clip path that keeps paint off the sea. */
  readonly landId: string;
}

export const MapContext = createContext<MapParts | undefined>(undefined);

export function useMap(): MapParts {
  const parts = use(MapContext);
  if (!parts) throw new Error('The parts of a map belong inside a MapView.');
  return parts;
}

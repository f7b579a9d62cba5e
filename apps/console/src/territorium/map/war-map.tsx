import type { Colour, Land, WarMap } from '@annales/territorium';
import type { ReactElement, ReactNode } from 'react';

export interface Route {
  readonly from: string;
  readonly to: string;
  readonly kind: 'move' | 'attack';
}

export interface WarMapProps {
  readonly map: WarMap;
  /** What the onlooker knows of each territory, in the map's order. */
  readonly lands: readonly Land[];
  readonly selected?: string;
  readonly targets?: ReadonlyMap<string, Route['kind']>;
  /** Drawn as arrows. */
  readonly routes?: readonly Route[];
  /** The territory that is being fought over. */
  readonly battleAt?: string;
  /** When the key changes, a token travels the route. */
  readonly motion?: { readonly key: number; readonly route: Route; readonly side: Colour };
  /** Frames the opening view. When the key changes, the map glides to these territories unless they are in view. */
  readonly focus?: { readonly key: number | string; readonly territories: readonly string[] };
  /** Pixels that a bottom sheet covers. */
  readonly insetBottom?: number;
  readonly tip?: { readonly territory: string; readonly clearOf?: string; readonly content: ReactNode };
  readonly onSelect: (territory: string | undefined) => void;
  readonly onHover?: (territory: string | undefined) => void;
}

export function WarMapView({ map, lands, onSelect }: WarMapProps): ReactElement {
  return (
    <div role="application" aria-label="Map of the war">
      {map.territories.map(({ id, name }, place) => (
        <button key={id} type="button" onClick={() => onSelect(id)}>
          {name}, {lands[place]?.kind}
        </button>
      ))}
    </div>
  );
}

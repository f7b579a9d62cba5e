import { generatePlate } from '@annales/atlas/generated';
import type { Colour, Land, WarMap } from '@annales/territorium';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import {
  Arrow,
  Chart,
  Drawing,
  MapView,
  Markers,
  Pins,
  PlateFrame,
  Sheet,
  Traveller,
  type Tone,
} from '../../map';
import { Highlights } from './highlights';
import { LandSheet } from './land-sheet';
import { Title } from './title';
import { BattleMarker } from './tokens/battle-marker';
import { ColourEmblem } from './tokens/colour-emblem';
import { describe, factsOf } from './tokens/facts';
import { LINE_SCALES, TerritoryMarker } from './tokens/territory-marker';
import { TOKEN } from './tokens/token';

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

const TONES = { move: 'open', attack: 'hostile' } as const;
const FRAMING = { least: 0.8, most: 0.9 };
const ARROW_GAP = 38;
const TRAVELLER_SIZE = 28;

function tonesOf({ targets, selected }: WarMapProps): Map<string, Tone> {
  const tones = new Map<string, Tone>([...(targets ?? [])].map(([target, kind]) => [target, TONES[kind]]));
  if (selected) tones.set(selected, 'selected');
  return tones;
}

function ownTerritories({ map, lands }: WarMapProps): string[] {
  return map.territories.filter((_, place) => lands[place]?.kind === 'own').map(({ id }) => id);
}

export function WarMapView(props: WarMapProps): ReactElement {
  const { map, lands, selected, routes, battleAt, motion, insetBottom, tip, onSelect, onHover } = props;
  const [hovered, setHovered] = useState<string>();
  const count = map.territories.length;
  const plate = useMemo(() => generatePlate(map.seed, count), [map.seed, count]);
  const chart = useMemo(() => new Chart(plate, undefined, FRAMING), [plate]);
  const territories = useMemo(
    () => map.territories.map((territory, place) => factsOf(territory, lands[place])),
    [map, lands],
  );
  const tones = tonesOf(props);
  const focus = props.focus ?? { key: 'home', territories: ownTerritories(props) };
  const underPointer = territories.find(({ id }) => id === hovered);

  function hover(territory: string | undefined): void {
    setHovered(territory);
    onHover?.(territory);
  }

  return (
    <MapView
      chart={chart}
      label="Map of the war"
      title={underPointer && !tip ? describe(underPointer) : undefined}
      focus={{ key: focus.key, regions: focus.territories }}
      selected={selected ?? battleAt}
      insetBottom={insetBottom}
      tip={tip && { region: tip.territory, clearOf: tip.clearOf, content: tip.content }}
      onSelect={onSelect}
      onHover={hover}
    >
      <LandSheet plate={plate} territories={territories} />
      <Sheet>
        <Drawing>
          <Highlights
            key={`${count} ${map.seed}`}
            territories={territories}
            tones={tones}
            hovered={underPointer?.id}
          />
          <PlateFrame />
        </Drawing>
        <Title plate={plate} seed={map.seed} />
      </Sheet>
      <Pins>
        {routes?.map(({ from, to, kind }, index) => (
          <Arrow key={index} path={[from, to]} tone={TONES[kind]} gap={ARROW_GAP} />
        ))}
        <Markers home={selected ?? focus.territories[0]} lineScales={LINE_SCALES} token={TOKEN}>
          {territories.map((facts) => (
            <TerritoryMarker
              key={facts.id}
              {...facts}
              tone={tones.get(facts.id)}
              isContested={facts.id === battleAt}
            />
          ))}
        </Markers>
        {battleAt && (
          <BattleMarker
            key={battleAt}
            territory={battleAt}
            from={routes?.find(({ to }) => to === battleAt)?.from}
          />
        )}
        {motion && (
          <Traveller key={motion.key} path={[motion.route.from, motion.route.to]}>
            <ColourEmblem side={motion.side} size={TRAVELLER_SIZE} />
          </Traveller>
        )}
      </Pins>
    </MapView>
  );
}

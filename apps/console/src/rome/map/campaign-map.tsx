import groundImage from '@annales/atlas/maps/ancient/ground.webp';
import { ANCIENT_PLATE } from '@annales/atlas/maps/ancient/ancient-plate';
import { provinceOf, type Campaign } from '@annales/rome';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import {
  Arrow,
  Chart,
  Drawing,
  Ground,
  Linework,
  MapView,
  Markers,
  Pins,
  PlateFrame,
  Realms,
  Sheet,
  Traveller,
  type Tone,
} from '../../map';
import { Roundel } from '../heraldry';
import type { Landmark } from '../resolvers/kit';
import { kitOf } from '../resolvers/kit-of';
import { describe, factsOf } from './facts';
import { Highlights } from './highlights';
import { Legend } from './legend';
import { LINE_SCALES, ProvinceMarker } from './province-marker';
import { realmsOf } from './realms';
import { Title } from './title';

type Move = 'march' | 'invade';

const CHART = new Chart(ANCIENT_PLATE, groundImage);
const TONES = { march: 'open', invade: 'hostile' } as const;
const TARGET_TONES = { ...TONES, 'long-march': 'distant' } as const;
const TRAVELLER_SIZE = { march: 24, invade: 30 };

export interface MapTip {
  readonly province: string;
  readonly clearOf?: string;
  readonly content: ReactNode;
}

interface CampaignMapProps {
  readonly campaign: Campaign;
  readonly selected?: string;
  readonly targets?: ReadonlyMap<string, keyof typeof TARGET_TONES>;
  /** The ways that remain to marches of several turns. */
  readonly marches?: readonly (readonly string[])[];
  readonly route?: { readonly path: readonly string[]; readonly kind: Move };
  /** When the key changes, a token travels the path. */
  readonly motion?: {
    readonly key: number;
    readonly path: readonly string[];
    readonly faction: string;
    readonly kind: Move;
  };
  /** Frames the opening view. When the key changes, the map glides to these provinces unless they are in view. */
  readonly focus?: { readonly key: number | string; readonly provinces: readonly string[] };
  /** When these provinces change, the map pans to keep them about its middle. */
  readonly follow?: readonly string[];
  /** Pixels that a bottom sheet covers. */
  readonly insetBottom?: number;
  readonly tip?: MapTip;
  readonly onSelect: (province: string | undefined) => void;
  readonly onHover?: (province: string | undefined) => void;
}

export function CampaignMap(props: CampaignMapProps): ReactElement {
  const { campaign, selected, targets, route, motion, focus, insetBottom, tip, onSelect, onHover } = props;
  const [hovered, setHovered] = useState<string>();
  const realms = useMemo(() => realmsOf(campaign), [campaign]);

  const tones = new Map<string, Tone>(
    [...(targets ?? [])].map(([province, move]) => [province, TARGET_TONES[move]]),
  );
  if (selected) tones.set(selected, 'selected');

  const { landmark } = kitOf(campaign);
  const landmarkIn = (province: string): Landmark | undefined =>
    landmark?.standsIn(campaign, province) ? landmark : undefined;
  const titleOf = (province: string): string =>
    describe({ ...factsOf(campaign, provinceOf(campaign, province)), built: landmarkIn(province)?.name });

  function hover(province: string | undefined): void {
    setHovered(province);
    onHover?.(province);
  }

  return (
    <MapView
      chart={CHART}
      label="Map of the campaign"
      title={hovered && !tip ? titleOf(hovered) : undefined}
      focus={focus && { key: focus.key, regions: focus.provinces }}
      follow={props.follow}
      selected={selected}
      insetBottom={insetBottom}
      tip={tip && { region: tip.province, clearOf: tip.clearOf, content: tip.content }}
      onSelect={onSelect}
      onHover={hover}
    >
      <Sheet>
        <Drawing>
          <Ground />
          <Realms realms={realms} />
          <Linework />
        </Drawing>
      </Sheet>
      <Sheet>
        <Drawing>
          <Highlights provinces={campaign.provinces} tones={tones} hovered={hovered} />
          <PlateFrame />
        </Drawing>
        <Legend realms={realms} landmark={landmark} />
        <Title />
      </Sheet>
      <Pins>
        {props.marches?.map((path) => (
          <Arrow key={path.join()} path={path} tone="open" />
        ))}
        {route && <Arrow path={route.path} tone={TONES[route.kind]} />}
        <Markers home={selected ?? focus?.provinces[0]} lineScales={LINE_SCALES}>
          {Object.values(campaign.provinces).map((province) => (
            <ProvinceMarker
              key={province.id}
              {...factsOf(campaign, province)}
              tone={tones.get(province.id)}
              landmark={landmarkIn(province.id)}
            />
          ))}
        </Markers>
        {motion && (
          <Traveller key={motion.key} path={motion.path}>
            <Roundel faction={motion.faction} size={TRAVELLER_SIZE[motion.kind]} />
          </Traveller>
        )}
      </Pins>
    </MapView>
  );
}

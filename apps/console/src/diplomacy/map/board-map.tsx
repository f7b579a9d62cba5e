import { type Board, titleOf } from '@annales/diplomacy';
import { Suspense, use, useState, type ReactElement, type ReactNode } from 'react';
import { Loading } from '../../frame/states';
import { Drawing, MapView, Markers, Pins, PlateFrame, Sheet, type Tone } from '../../map';
import { provinceOf } from './board-chart';
import { chartOf } from './charts';
import { describeProvince, type Facts } from './describe';
import type { OrderDrawing } from './orders/order-drawing';
import { Orders } from './orders/orders';
import { LooseUnit } from './pieces/loose-unit';
import { LINE_SCALES, ProvinceMarker } from './pieces/province-marker';
import { unitIn, type BoardUnit } from './pieces/unit';
import { CastContext, type Power } from './powers';
import type { Owners } from './realms';
import { Highlights } from './sheets/highlights';
import { Legend } from './sheets/legend';
import { PrintedBoard } from './sheets/printed-board';

export interface BoardMapProps {
  readonly board: Board;
  /** For the cartouche, such as "Spring 1901". */
  readonly title: string;
  readonly owners: Owners;
  readonly units: readonly BoardUnit[];
  readonly dislodged?: readonly BoardUnit[];
  /** The power whose units are ringed in gold. */
  readonly own?: Power;
  readonly orders?: readonly OrderDrawing[];
  readonly selected?: string;
  /** A coast lights its whole province. */
  readonly targets?: ReadonlySet<string> | readonly string[];
  /** What a screen reader says of a province, given what the board would say. */
  readonly labelOf?: (province: string, standard: string) => string;
  /** Frames the opening view. When the key changes, the map glides to these provinces unless they are in view. */
  readonly focus?: { readonly key: number | string; readonly provinces: readonly string[] };
  /** Pixels that a bottom sheet covers. */
  readonly insetBottom?: number;
  readonly tip?: { readonly province: string; readonly content: ReactNode };
  /** Gives `undefined` for a place that is not in play. */
  readonly onSelect: (province: string | undefined) => void;
  readonly onHover?: (province: string | undefined) => void;
}

function tonesOf({ targets = [], selected }: BoardMapProps): Map<string, Tone> {
  const tones = new Map<string, Tone>([...targets].map((place) => [provinceOf(place), 'open']));
  if (selected) tones.set(provinceOf(selected), 'selected');
  return tones;
}

function factsOf(
  province: Board['provinces'][number],
  { owners, units, dislodged = [] }: BoardMapProps,
): Facts {
  const { id, name } = province;
  const centre = province.centre && { owner: owners[id] };
  return { name, centre, unit: unitIn(units, id), dislodged: unitIn(dislodged, id) };
}

function plannedUnits({ orders = [], units }: BoardMapProps): BoardUnit[] {
  return orders
    .filter((order) => order.kind === 'build')
    .filter(({ at }) => !unitIn(units, at))
    .map(({ power, unit, at }) => ({ power, kind: unit, at }));
}

/** The Diplomacy board. It draws what it is given, and knows no rules. */
export function BoardMap(props: BoardMapProps): ReactElement {
  return (
    <CastContext value={props.board}>
      <Suspense fallback={<Loading />}>
        <ChartedBoard {...props} />
      </Suspense>
    </CastContext>
  );
}

function ChartedBoard(props: BoardMapProps): ReactElement {
  const chart = use(chartOf(props.board));
  const {
    board,
    title,
    owners,
    units,
    dislodged = [],
    own,
    orders = [],
    labelOf,
    focus,
    tip,
    onHover,
  } = props;
  const [hovered, setHovered] = useState<string>();
  const tones = tonesOf(props);
  const selected = props.selected && provinceOf(props.selected);
  const framed = focus?.provinces.map(provinceOf) ?? [];
  const goals = orders.map((order) => ('to' in order ? order.to : order.at));
  const provinces = board.provinces.map((province) => {
    const { id } = province;
    const facts = factsOf(province, props);
    const standard = describeProvince(board, facts) + (tones.get(id) === 'open' ? ', can be chosen' : '');
    return { ...facts, id, description: labelOf?.(id, standard) ?? standard };
  });

  function hover(province: string | undefined): void {
    setHovered(province);
    onHover?.(province);
  }

  return (
    <MapView
      chart={chart}
      label={`Map of ${titleOf(board)}, ${title}`}
      title={tip ? undefined : provinces.find(({ id }) => id === hovered)?.description}
      focus={focus && { key: focus.key, regions: framed }}
      selected={selected}
      insetBottom={props.insetBottom}
      tip={tip && { region: provinceOf(tip.province), content: tip.content }}
      onSelect={props.onSelect}
      onHover={hover}
    >
      <Sheet>
        <PrintedBoard board={board} owners={owners} />
      </Sheet>
      <Sheet>
        <Drawing>
          <Highlights tones={hovered ? new Map([[hovered, 'hovered'], ...tones]) : tones} />
          <PlateFrame />
        </Drawing>
        <Legend board={board} title={title} />
      </Sheet>
      <Pins>
        <Markers home={selected ?? framed[0]} lineScales={LINE_SCALES}>
          {provinces.map(({ id, name, description, centre, unit }) => (
            <ProvinceMarker
              key={id}
              {...{ id, name, description, centre, own }}
              isGoal={goals.includes(id)}
              unit={unit?.at === id ? unit : undefined}
              tone={tones.get(id)}
            />
          ))}
          {units
            .filter(({ at }) => at !== provinceOf(at))
            .map((unit) => (
              <LooseUnit key={unit.at} unit={unit} standing="coast" own={own} />
            ))}
          {plannedUnits(props).map((unit, index) => (
            <LooseUnit key={index} unit={unit} standing="planned" />
          ))}
          {dislodged.map((unit) => (
            <LooseUnit key={`${unit.power} ${unit.at}`} unit={unit} standing="dislodged" />
          ))}
        </Markers>
        <Orders orders={orders} units={units} dislodged={dislodged} />
      </Pins>
    </MapView>
  );
}

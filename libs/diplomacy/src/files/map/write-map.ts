import { type Board, coastOf, type Place, type Power, type UnitKind } from '../../board/board';
import { titleOf } from '../../board/boards';
import { yearName } from '../../board/calendar';
import { Geography } from '../../board/geography';
import { unitText } from '../../orders/write';
import type { MapFile, PowerEntry, ProvinceEntry } from './map-file';

/** Any board as a map file, to start one's own from. */
export function mapFileOf(board: Board): MapFile {
  const { firstYear, epoch, centresToWin } = board;
  return {
    name: titleOf(board),
    firstYear: epoch === undefined ? firstYear : yearName(firstYear, board),
    centresToWin,
    powers: board.powers.map((power) => powerEntryOf(board, power)),
    provinces: board.provinces.map(({ id, name, terrain, centre, aliases, at }) => ({
      ...{ id, name, terrain, ...(centre && { centre }), ...(aliases && { aliases }) },
      ...neighboursOf(Geography.of(board), id),
      ...(at && { at }),
    })),
  };
}

function powerEntryOf({ provinces, units }: Board, power: Power): PowerEntry {
  return {
    ...power,
    homes: provinces.filter(({ home }) => home === power.id).map(({ id }) => id),
    units: units.filter((unit) => unit.power === power.id).map(({ kind, at }) => unitText(kind, at)),
  };
}

function neighboursOf(geography: Geography, id: string): Pick<ProvinceEntry, UnitKind> {
  const steps = (kind: UnitKind, at: Place): Place[] => geography.stepsOf({ kind, at }).toSorted();
  const [army, fleet] = [steps('army', id), steps('fleet', id)];
  const coasts = geography.area(id).coasts.map((at) => [coastOf(at) ?? '', steps('fleet', at)] as const);
  return {
    ...(army.length > 0 && { army }),
    ...(fleet.length > 0 && { fleet }),
    ...(coasts.length > 0 && { fleet: Object.fromEntries(coasts) }),
  };
}

/** JSON with a line for each power and province, which is how one is easiest to edit. */
export function mapText({ powers, provinces, ...heading }: MapFile): string {
  const inline = (json: unknown): string =>
    JSON.stringify(json, null, 1)
      .replaceAll(/(?<=\[)\n *|\n *(?=\])/g, '')
      .replaceAll(/\n */g, ' ');
  const list = (entries: readonly object[]): string =>
    `[\n${entries.map((entry) => `    ${inline(entry)}`).join(',\n')}\n  ]`;
  const fields = [
    ...Object.entries(heading).map(([name, value]) => `"${name}": ${inline(value)}`),
    `"powers": ${list(powers)}`,
    `"provinces": ${list(provinces)}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

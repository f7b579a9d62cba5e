import { diceFromSeed, prepareSetup, selfplay } from '@annales/engine';
import { decodeText, parseJson } from '@annales/engine/text';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { BOARDS } from '../../board/boards';
import { Geography } from '../../board/geography';
import { phaseName } from '../../board/phase';
import { openingOf } from '../../board/situation';
import { diplomacy } from '../../diplomacy';
import { readOptions } from '../../game/options';
import { parseOrder } from '../../orders/parse';
import { boardFrom } from './board-from';
import { MAP_LIMITS } from './map-file';
import { readMap } from './read-map';
import { mapFileOf, mapText } from './write-map';

const TEXT = readFileSync(`${__dirname}/../../../../../examples/narrow-sea.json`, 'utf8');
const example = () => JSON.parse(TEXT);

/** The example, after an edit that is given its provinces by code. */
function edited(edit) {
  const map = example();
  edit(Object.fromEntries(map.provinces.map((province) => [province.id, province])), map);
  return map;
}

const renamed = (from: string, to: string) => JSON.parse(TEXT.replaceAll(from, to));
const island = (id: string, fleet: string[]) => ({ id, name: `Isle ${id}`, terrain: 'coast', fleet });

describe('a faulty map', () => {
  it('is refused with every fault, of shape and of sense alike', () => {
    const map = edited(({ MER, PAR }, { provinces, powers }) => {
      MER.army.push('JUT');
      PAR.centr = true;
      provinces.push({ id: 'MAN', name: 'Man', terrain: 'land' });
      powers[0].units.push('F MER');
      powers[1].homes.push('BAY');
      powers[2].colour = 'blue';
    });
    const { faults, detail } = readMap(map);
    expect(faults).toEqual([
      'denmark: "colour" must be a colour, such as "#c8372d", not "blue".',
      expect.stringContaining('PAR: there is no field "centr"'),
      'MER: its army border with JUT is one-way, as JUT does not list MER.',
      expect.stringContaining('MAN: it is unreachable'),
      'england: it starts with "F MER", but MER is inland, where no fleet can go.',
      'normandy: its home centre BAY is missing from the provinces.',
    ]);
    for (const fault of faults) expect(detail).toContain(fault);
    expect(readOptions({ map })).toEqual({ ok: false, code: 'bad-option', detail: `map: ${detail}` });
  });

  it.each<[string, (provinces, map) => unknown]>([
    ['there is no province XYZ', ({ YOR }) => YOR.army.push('XYZ')],
    ['"army" lists MER twice', ({ YOR }) => YOR.army.push('mer')],
    ['lists the province itself', ({ YOR }) => YOR.fleet.push('YOR')],
    ['NTH is a sea, where no army can go', ({ YOR }) => YOR.army.push('NTH')],
    ['it must be written WES/NC or WES/SC', ({ YOR }) => YOR.fleet.push('WES')],
    ['MAI: it is inland, but has "fleet"', ({ MAI }) => (MAI.fleet = ['CHA'])],
    ['MAI: it is a coast, but has no "fleet"', ({ MAI }) => (MAI.terrain = 'coast')],
    ['a sea cannot be a supply centre', ({ NTH }) => (NTH.centre = true)],
    ['"York" already stands for YOR', ({ MER }) => (MER.name = 'York')],
    ['"name" is given twice', ({ MER }) => (MER.Name = 'Midlands')],
    ['YOR: more than one province', ({ YOR }, map) => map.provinces.push(YOR)],
    ['Province 20: it must be an object', (_, map) => map.provinces.push('KEN')],
    ['CHA is a sea, where no army can go', (_, map) => map.powers[0].units.push('A CHA')],
    ['a unit is written like', (_, map) => map.powers[0].units.push('YOR')],
    ['ROU: more than one unit', (_, map) => map.powers[0].units.push('F ROU')],
    ['ROU: it is listed as a home centre more than once', (_, map) => map.powers[0].homes.push('ROU')],
    ['its home MER is not a supply centre', (_, map) => map.powers[0].homes.push('MER')],
    ['england: it has no home centre', (_, map) => delete map.powers[0].homes],
    ['More than one power has the id', (_, map) => (map.powers[0].id = 'denmark')],
    ['a power needs an "id"', (_, map) => (map.powers[0].id = '__proto__')],
    ['constructor: Annales keeps this word', (_, map) => (map.powers[0].id = 'constructor')],
    ['clock: Annales keeps this word', (_, map) => (map.powers[0].name = 'Clock')],
    ['there are only 12', (_, map) => (map.centresToWin = 13)],
    ['england starts with 7', (_, map) => map.powers[0].homes.push('YOR', 'WAL', 'BRI', 'PAR', 'FLA')],
    ['"firstYear" must be a year', (_, map) => (map.firstYear = 0)],
    ['a list of 2 to 160 provinces', ({ YOR }, map) => (map.provinces = Array(161).fill(YOR))],
  ])('is told that %s', (fault, edit) => {
    expect(readMap(edited(edit)).faults).toEqual([expect.stringContaining(fault)]);
  });

  it.each(['VIA', 'THE', 'SC'])('may not have the code %s, which orders use', (code) => {
    expect(readMap(renamed('MER', code)).faults).toEqual([expect.stringContaining('is a word in orders')]);
  });

  it('may not have land behind a shore on which no army can be put', () => {
    const map = edited(({ JUT }, { provinces }) => {
      JUT.fleet.push('ZEA');
      provinces.push({ ...island('ZEA', ['JUT']), army: ['ROS'] });
      provinces.push({ id: 'ROS', name: 'Roskilde', terrain: 'land', army: ['ZEA'] });
    });
    expect(readMap(map).faults).toEqual([
      'ROS: it is unreachable, as no army or fleet could ever get there.',
    ]);
  });

  it('never throws, whatever stands in a field', () => {
    const names = fc.constantFrom('id', 'name', 'terrain', 'army', 'fleet', 'at', 'homes', 'units');
    const property = fc.property(fc.nat(21), names, fc.jsonValue(), (index, name, value) => {
      const read = readMap(edited((_, map) => ([...map.powers, ...map.provinces][index][name] = value)));
      if (read.ok) expect(readMap(read.value)).toEqual(read);
      else expect(read.faults.length).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 1066, numRuns: 150 });
  });
});

describe('a sound map', () => {
  const clean = readMap(example());

  it('reads the same as people save and type it', () => {
    const typed = TEXT.replaceAll('"centre"', '"Center"')
      .replaceAll('"coast"', '" COAST "')
      .replaceAll('LON', 'lon ')
      .replaceAll('WES/NC', 'wes / nc')
      .replaceAll('"A ', '"army  ')
      .replace('1066', '"1066"')
      .replaceAll('\n', ' // as typed\r\n');
    expect(readMap(parseJson(decodeText(Buffer.from(`\ufeff${typed}`, 'utf16le'))).value)).toEqual(clean);
  });

  it('is its own options, so that a log verifies', () => {
    const options = readOptions({ map: example() });
    expect(readOptions(JSON.parse(JSON.stringify(options.value)))).toEqual(options);
  });

  it('cannot pass for a built-in one', () => {
    expect(boardFrom(readMap(mapFileOf(BOARDS.standard)).value).id).toBe('custom');
  });

  it.each([
    ['200 BC', 'S554M', 'Spring 200 BC'],
    ['1274 bce', 'S1M', 'Spring 1274 BC'],
    ['AD 69', 'S69M', 'Spring 69'],
  ])('can open in %s', (firstYear, phase, name) => {
    const board = boardFrom(readMap({ ...example(), firstYear }).value);
    expect([openingOf(board).phase, phaseName(phase, board)]).toEqual([phase, name]);
  });

  it('goes from 1 BC to AD 1', () => {
    const board = boardFrom(readMap({ ...example(), firstYear: '1 BC' }).value);
    expect(['W753A', 'S754M'].map((phase) => phaseName(phase, board))).toEqual([
      'Winter 1 BC',
      'Spring AD 1',
    ]);
  });

  it('lets an army stand on an island', () => {
    const map = edited(({ CEL }, { provinces, powers }) => {
      CEL.fleet.push('MAN');
      provinces.push(island('MAN', ['CEL']));
      powers[0].units.push('A MAN');
    });
    expect(Geography.of(boardFrom(readMap(map).value)).canStand({ kind: 'army', at: 'MAN' })).toBe(true);
  });

  it('has its orders read by their codes, whatever its names', () => {
    const geography = Geography.of(boardFrom(readMap(renamed('"Mercia"', '"Lon Yorvik"')).value));
    expect(parseOrder(geography, 'F LON - YOR').value).toEqual({ type: 'move', at: 'LON', to: 'YOR' });
  });

  it('fits in a request at its very largest', () => {
    const { aliases, listed, nameLength, shortNameLength } = MAP_LIMITS;
    const [name, short] = [nameLength, shortNameLength].map((length) => '語'.repeat(length));
    const [codes, places] = ['ABCDE', 'ABCDE/NC'].map((code) => Array(listed).fill(code));
    const province = {
      ...{ id: 'ABCDE', name, terrain: 'coast', centre: true, aliases: Array(aliases).fill(short) },
      ...{ army: codes, fleet: { NC: places, EC: [], SC: [], WC: [] }, at: [-1e5 / 3, -1e5 / 3] },
    };
    const power = {
      id: short,
      name: short,
      adjective: short,
      colour: '#000000',
      homes: codes,
      units: places,
    };
    const map = {
      provinces: Array(MAP_LIMITS.provinces).fill(province),
      powers: Array(MAP_LIMITS.powers).fill(power),
    };
    expect(Buffer.byteLength(JSON.stringify(map))).toBeLessThan(240 * 1024);
  });
});

describe.each(Object.entries(BOARDS))('the map %s', (_name, board) => {
  it('comes back from its file with the same borders, opening and goal', () => {
    const read = readMap(JSON.parse(mapText(mapFileOf(board))));
    expect(read.faults).toBeUndefined();
    const [copy, original] = [boardFrom(read.value), board].map((each) => ({
      borders: Object.values(each.borders).map((list) => list.map((pair) => pair.toSorted().join()).sort()),
      units: new Set(each.units),
      opening: [openingOf(each).centres, phaseName(openingOf(each).phase, each), each.centresToWin],
    }));
    expect(copy).toEqual(original);
  });
});

describe('the seats', () => {
  const dealt = (...sides: (string | undefined)[]) =>
    prepareSetup(diplomacy, { sides, options: { map: example() } }, diceFromSeed('lot'));

  it('take the first powers of a map, unless they name others', () => {
    expect(dealt(undefined, undefined).value.sides.toSorted()).toEqual(['england', 'normandy']);
    expect(dealt('denmark', undefined).value.sides).toEqual(['denmark', 'england']);
  });

  it('are refused by the whole map', () => {
    expect(dealt('france', undefined).detail).toContain('england, normandy, denmark');
    expect(dealt(...Array(4).fill(undefined)).detail).toBe('Give from 1 to 3 seats, not 4.');
  });
});

it.each([...Object.keys(BOARDS).slice(1), 'narrow-sea'])('is played by every computer on %s', (name) => {
  const options = { map: name === 'narrow-sea' ? example() : name, spying: true, powerUps: true };
  const request = { players: ['normal', 'easy', 'random'], options, seed: name, maxTurns: 3 };
  const { setup, steps } = selfplay(diplomacy, request).value;
  const { state } = [...steps].at(-1).position;
  const centresOf = ({ centres }) =>
    Object.values(centres).filter((owner) => owner === setup.sides[0]).length;
  expect(centresOf(state.position)).toBeGreaterThan(centresOf(openingOf(state.board)));
});

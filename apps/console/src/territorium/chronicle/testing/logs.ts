import type { Colour, WarView } from '@annales/territorium';
import type { LoggedEvent } from '../use-war-log';

type Unnumbered = readonly [type: LoggedEvent['type'], data: object];

const NAMES = ['Ash', 'Birch', 'Cedar', 'Elm'];

export const WAR = {
  seats: ['red', 'blue', 'green'],
  map: {
    seed: 'woods',
    territories: NAMES.map((name) => ({ id: name.toLowerCase(), name, neighbours: [] })),
  },
} as unknown as Pick<WarView, 'map' | 'seats'>;

export function logOf(...events: readonly Unnumbered[]): LoggedEvent[] {
  return events.map(([type, data], place) => ({ type, data, version: place + 1 }) as LoggedEvent);
}

export function home(side: Colour, territory: string): Unnumbered {
  return ['HomeSettled', { side, territory, units: 8 }];
}

export function turnOf(side: Colour, turn: number): Unnumbered {
  return ['TurnBegan', { side, turn }];
}

export function seen(territory: string, owner: Colour | null, units = 0, rest: object = {}): object {
  return { territory, owner, units, fortified: false, lastSeen: null, ...rest };
}

export function uncovered(...sightings: readonly object[]): Unnumbered {
  return ['LandUncovered', { side: 'red', sightings }];
}

export function changed(...sightings: readonly object[]): Unnumbered {
  return ['ChangesSighted', { side: 'red', sightings }];
}

/** Blue takes Ash from Red with 6 of the 9 in Birch, in one round, as Red is told of it. */
export function lossOfAsh(): Unnumbered[] {
  const parties = { invader: 'blue', defender: 'red', from: 'birch', target: 'ash' };
  const scores = { attack: { number: 80 }, defence: { number: 10 } };
  return [
    ['BattleBegan', { ...parties, invaders: 6, defenders: 2, fortified: true }],
    changed(seen('birch', 'blue', 3)),
    [
      'RoundFought',
      { ...parties, ...scores, choice: 'attack', winner: 'invader', losses: 2, invaders: 6, defenders: 0 },
    ],
    ['BattleEnded', { ...parties, result: 'conquered', survivors: 6, price: 0 }],
    changed(seen('ash', 'blue', 6)),
  ];
}

import { type Campaign, FACTIONS, rome, yearOf } from '@annales/rome';
import type { ReplayKit } from '../../replay/kit';
import { RECENT_YEARS } from '../chronicle/reading';
import { colourOf, Roundel } from '../heraldry';
import { kitOf } from '../resolvers/kit-of';
import { unbroken } from '../wording';
import { PastProvince } from './past-province';
import { ReplayMap } from './replay-map';
import { tell } from './tell';

export const romeKit: ReplayKit = {
  except: [...RECENT_YEARS.except, 'WealthChanged', 'PacesSet'],
  tell,
  Map: ReplayMap,
  hasRegion: (view, region) => Object.hasOwn((view as Campaign).provinces, region),
  RegionPanel: PastProvince,
  fogOf: (view) => kitOf(view as Campaign).fog,

  turnName: (turn) => unbroken(yearOf(turn)),
  sideName: (side) => FACTIONS.find(({ id }) => id === side)?.name ?? side,
  colourOf,
  Emblem: ({ side, size }) => <Roundel faction={side} size={size} />,
  figureTitles: { land: 'Land', gold: 'Gold', soldiers: 'Soldiers' },
  computerPlayers: [...rome.computerPlayers.keys()],
  usualComputer: 'normal',
};

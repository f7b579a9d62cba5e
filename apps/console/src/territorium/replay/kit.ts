import { colourName, Geography, territorium, type WarView } from '@annales/territorium';
import type { ReplayKit } from '../../replay/kit';
import { ColourEmblem, colourOf } from '../map';

export const replayKit: ReplayKit = {
  except: [],
  tell: (events) => events.map((event) => ({ event, sentence: event.type, turn: 1 })),
  Map: () => null,
  hasRegion: (view, region) => Geography.of((view as WarView).map).has(region),
  RegionPanel: () => null,

  turnName: (turn) => `Turn ${turn}`,
  sideName: colourName,
  colourOf,
  Emblem: ColourEmblem,
  figureTitles: { territories: 'Territories', units: 'Units' },
  computerPlayers: [...territorium.computerPlayers.keys()],
  usualComputer: territorium.standIn,
};

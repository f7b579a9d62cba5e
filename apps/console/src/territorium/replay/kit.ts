import { Geography, territorium, type WarView } from '@annales/territorium';
import type { ReplayKit } from '../../replay/kit';
import { colourOf } from '../map';
import { seatKit } from '../seat-kit';
import { PastTerritory } from './past-territory';
import { ReplayMap } from './replay-map';
import { tell } from './tell';

export const replayKit: ReplayKit = {
  ...seatKit,
  except: [],
  tell,
  Map: ReplayMap,
  hasRegion: (view, region) => Geography.of((view as WarView).map).has(region),
  RegionPanel: PastTerritory,
  fogOf: () => ({ hides: 'all that the fog hides from you', coversCharts: true }),

  turnName: (turn) => `Turn ${turn}`,
  colourOf,
  figureTitles: { territories: 'Territories', units: 'Units' },
  computerPlayers: [...territorium.computerPlayers.keys()],
};

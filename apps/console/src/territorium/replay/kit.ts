import { colourName, Geography, territorium, type WarView } from '@annales/territorium';
import type { ReplayKit } from '../../replay/kit';
import { turnName } from '../chronicle/words';
import { ColourEmblem, colourOf } from '../map';
import { PastTerritory } from './past-territory';
import { ReplayMap } from './replay-map';
import { tell } from './tell';

export const replayKit: ReplayKit = {
  except: [],
  tell,
  Map: ReplayMap,
  hasRegion: (view, region) => Geography.of((view as WarView).map).has(region),
  RegionPanel: PastTerritory,
  hasFog: true,

  turnName,
  sideName: colourName,
  colourOf,
  Emblem: ColourEmblem,
  figureTitles: { territories: 'Territories', units: 'Units' },
  computerPlayers: [...territorium.computerPlayers.keys()],
  usualComputer: territorium.standIn,
};

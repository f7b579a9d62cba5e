import { type DiplomacyView, phaseName } from '@annales/diplomacy';
import type { ReplayKit } from '../../replay/kit';
import { COMPUTERS } from '../computers';
import { castWith, colourIn } from '../map/powers';
import { sandboxPath } from '../sandbox/link';
import { seatKit } from '../seat-kit';
import { turnName } from '../wording';
import { PastProvince } from './past-province';
import { ReplayMap } from './replay-map';
import { SavedGameExport } from './saved-game-export';
import { tell } from './tell';

export const diplomacyKit: ReplayKit = {
  ...seatKit,
  except: ['ReadinessChanged'],
  tell,
  Map: ReplayMap,
  hasRegion: (view, region) => (view as DiplomacyView).board.provinces.some(({ id }) => id === region),
  RegionPanel: PastProvince,
  linksFrom(view) {
    const { board, position, orders } = view as DiplomacyView;
    return [{ to: sandboxPath(board, position, orders), label: 'Try in the sandbox' }];
  },
  Exports: SavedGameExport,

  momentName: (view) => phaseName((view as DiplomacyView).position.phase, (view as DiplomacyView).board),
  turnName,
  colourOf: (side) => colourIn(castWith([side]), side),
  figureTitles: { centres: 'Centres', units: 'Units' },
  computerPlayers: COMPUTERS,
};

import { type DiplomacyView, phaseName } from '@annales/diplomacy';
import type { ReplayKit } from '../../replay/kit';
import { COMPUTERS } from '../computers';
import { colourIn } from '../map/powers';
import { outlineFrom } from '../outline';
import { sandboxPath } from '../sandbox/link';
import { seatKitFor } from '../seat-kit';
import { turnName } from '../wording';
import { PastProvince } from './past-province';
import { ReplayMap } from './replay-map';
import { SavedGameExport } from './saved-game-export';
import { tell } from './tell';

export function replayKitFor(outline: unknown): ReplayKit {
  const cast = outlineFrom(outline).board;
  return {
    ...seatKitFor(outline),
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

    momentName: (view) => phaseName((view as DiplomacyView).position.phase, cast),
    turnName: (turn) => turnName(turn, cast),
    colourOf: (side) => colourIn(cast, side),
    figureTitles: { centres: 'Centres', units: 'Units' },
    computerPlayers: COMPUTERS,
  };
}

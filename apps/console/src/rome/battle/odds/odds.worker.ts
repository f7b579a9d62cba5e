import { diceFromSeed } from '@annales/engine';
import { oddsOf } from '@annales/rome';
import type { OddsRequest } from './oddsmaker';

addEventListener('message', ({ data }: MessageEvent<OddsRequest>) => {
  postMessage(oddsOf(data.battle, data.runs, diceFromSeed(data.seed)));
});

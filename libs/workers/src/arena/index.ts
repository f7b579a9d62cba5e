export { ArenaWorkers } from './arena-workers';
export type { BattleRequest, BoutRequest, SeriesRequest, Watching } from './requests';

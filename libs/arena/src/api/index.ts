export { BasicSoldier } from './basic-soldier';
export { BattleField } from './battle-field';
export type { Place } from './contents';

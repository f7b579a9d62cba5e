// The sandbox loads this folder as well, so nothing in it may import from outside it.
export { BasicSoldier } from './basic-soldier';
export { BattleField } from './battle-field';
export { Board } from './board';
export type { Place } from './contents';
export { Slate } from './slate';
export { type SoldierClass, Troop } from './troop';

export { describeSoldier, describeSquad, healthWords } from './describe';
export { SoldierFigure } from './soldier-figure';
export { SquadRanks } from './squad-ranks';

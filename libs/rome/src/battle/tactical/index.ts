export { attributesFor, mindFor, SOLDIERS_A_FIGURE } from './figures';
export { type Figure, type GridBattle, TEAM_OF } from './records';
export { figureNames, gridEventsOf, tellGridRounds } from './tell';
export { gridPriceOf } from './worth';

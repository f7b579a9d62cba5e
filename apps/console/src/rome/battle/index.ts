export { BattleDialog } from './battle-dialog';
export { BattleList } from './battle-list';
export { InvasionOdds } from './odds/invasion-odds';
export { battlePath } from './routes';

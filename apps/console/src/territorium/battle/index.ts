export { AttackOdds } from './attack-odds';
export { BattleDialog } from './battle-dialog';
export { BATTLE_ROUTES } from './routes';

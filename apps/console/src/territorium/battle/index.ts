export { AttackOdds } from './attack-odds';
export { BattleDialog } from './phase/battle-dialog';

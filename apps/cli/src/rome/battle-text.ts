import { formatWhole } from '@annales/engine';
import {
  type Battle,
  BATTLE_SIDES,
  type BattleEnding,
  type BattleSide,
  type FoughtBattle,
  labellerFor,
  type Odds,
  soldiersIn,
  tellEnding,
} from '@annales/rome';
import { squadsText } from './squads-text';
import { workingText } from './working-text';

const TITLES: Readonly<Record<BattleSide, string>> = { attacker: 'Attacker', defender: 'Defender' };

export function battleText(battle: Battle, { events, ending }: FoughtBattle<object>): string[] {
  const labelOf = labellerFor(battle);
  const rollCall = BATTLE_SIDES.map((side) => {
    const units = battle[side].units.map(({ id, soldiers }) => `${labelOf(id)} (${soldiers})`);
    return `${TITLES[side]}: ${units.join(', ')}`;
  });
  const working = events.filter((event) => event.type !== 'BattleBegan' && event.type !== 'BattleEnded');
  const losses = BATTLE_SIDES.flatMap((side) => [
    lossText(battle, ending, side),
    ...squadsText(battle, ending, side),
  ]);
  return [...rollCall, ...workingText(battle, working, labelOf), '', tellEnding(ending), ...losses];
}

function lossText(battle: Battle, ending: BattleEnding, side: BattleSide): string {
  const brought = soldiersIn(battle[side].units);
  const lost = brought - soldiersIn(ending[side]);
  return `${TITLES[side]}'s losses: ${formatWhole(lost)} of ${formatWhole(brought)}`;
}

export function oddsText(battle: Battle, odds: Odds): string[] {
  const share = (count: number): string =>
    `${formatWhole(count)} (${((100 * count) / odds.runs).toFixed(1)}%)`;
  const losses = (side: BattleSide, mean: number): string =>
    `${mean.toFixed(1)} of ${formatWhole(soldiersIn(battle[side].units))}`;
  return [
    `Battles: ${formatWhole(odds.runs)}`,
    `Attacker wins: ${share(odds.attackerWins)}`,
    `Draws: ${share(odds.draws)}`,
    `Defender wins: ${share(odds.defenderWins)}`,
    `Mean engagements: ${odds.meanEngagements.toFixed(1)}`,
    `Attacker's mean losses: ${losses('attacker', odds.meanAttackerLosses)}`,
    `Defender's mean losses: ${losses('defender', odds.meanDefenderLosses)}`,
  ];
}

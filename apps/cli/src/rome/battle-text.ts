import {
  type Battle,
  BATTLE_SIDES,
  type BattleEnding,
  type BattleEvent,
  type BattleSide,
  formatWhole,
  type FoughtBattle,
  type Labeller,
  labellerFor,
  type Odds,
  soldiersIn,
  tell,
  tellEnding,
  type Working,
  workingLine,
} from '@annales/rome';

const TITLES: Readonly<Record<BattleSide, string>> = { attacker: 'Attacker', defender: 'Defender' };

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function battleText(battle: Battle, { events, ending }: FoughtBattle<object>): string[] {
  const labelOf = labellerFor(battle);
  const rollCall = BATTLE_SIDES.map((side) => {
    const units = battle[side].units.map(({ id, soldiers }) => `${labelOf(id)} (${soldiers})`);
    return `${TITLES[side]}: ${units.join(', ')}`;
  });
  const working = events.flatMap((event) => eventText(event, labelOf));
  const losses = BATTLE_SIDES.map((side) => lossText(battle, ending, side));
  return [...rollCall, ...working, '', tellEnding(ending), ...losses];
}

function eventText(event: BattleEvent<object>, labelOf: Labeller): string[] {
  if (event.type === 'BattleBegan' || event.type === 'BattleEnded') return [];
  const { heading, happenings } = tell(event, labelOf);
  if (event.type === 'SkirmishBegan') return ['', `Skirmish ${event.data.skirmish}: ${heading}`];
  const details = happenings.flatMap(({ sentence, working }) => [sentence, ...indent(workingText(working))]);
  return indent([heading, ...indent(details)]);
}

/** A figure that stands as the unit's card gives it needs no line of its own. */
function workingText(working: Working): string[] {
  const parts = working.parts.filter(({ formula }) => formula !== undefined);
  return [workingLine(working), ...indent(parts.flatMap(workingText))];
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

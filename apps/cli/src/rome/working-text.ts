import {
  type Battle,
  type Labeller,
  tell,
  type UnitWorking,
  type Working,
  type WorkingEvent,
  workingLine,
} from '@annales/rome';
import { type GridBattle, tellGridRounds } from '@annales/rome/tactical';
import { accountOf, boutHeading, roundHeading, type RoundAccount, tellDuel } from '@annales/rome/veterans';

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Every roll of a battle, between its first event and its last. */
export function workingText(battle: Battle, working: readonly WorkingEvent[], labelOf: Labeller): string[] {
  const rounds = working.flatMap(({ type, data }) => (type === 'RoundFought' ? [data] : []));
  if (rounds.length > 0)
    return accountOf(battle, rounds).flatMap((round) => roundText(battle, round, labelOf));
  return working.flatMap((event) => {
    if (event.type === 'GridBattleFought') return gridText(event.data, labelOf);
    return event.type === 'RoundFought' ? [] : eventText(event, labelOf);
  });
}

function gridText(battle: GridBattle, labelOf: Labeller): string[] {
  return tellGridRounds(battle, labelOf).flatMap(({ round, blows }) => [
    '',
    `Round ${round}`,
    ...indent(blows),
  ]);
}

function roundText(battle: Battle, round: RoundAccount, labelOf: Labeller): string[] {
  const bouts = round.bouts.flatMap((bout) => {
    const duels = bout.duels.map((duel) => tellDuel(battle, duel));
    return passageText(boutHeading(bout, labelOf), duels);
  });
  return ['', roundHeading(round), ...bouts];
}

function eventText(event: UnitWorking, labelOf: Labeller): string[] {
  const { heading, happenings } = tell(event, labelOf);
  if (event.type === 'SkirmishBegan') return ['', `Skirmish ${event.data.skirmish}: ${heading}`];
  return passageText(heading, happenings);
}

function passageText(heading: string, rolls: readonly { sentence: string; working: Working }[]): string[] {
  const details = rolls.flatMap(({ sentence, working }) => [sentence, ...indent(figureText(working))]);
  return indent([heading, ...indent(details)]);
}

/** A figure that stands as the unit's card gives it needs no line of its own. */
function figureText(working: Working): string[] {
  const parts = working.parts.filter(({ formula }) => formula !== undefined);
  return [workingLine(working), ...indent(parts.flatMap(figureText))];
}

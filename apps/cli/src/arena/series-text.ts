import {
  type BattleResult,
  type ByTeam,
  type Remark,
  RULE_TEXTS,
  type Series,
  type Team,
  tellEnding,
  type ViolationCount,
  winRate,
} from '@annales/arena';
import { formatWhole } from '@annales/engine';

const TITLES: ByTeam<string> = { red: 'Red', blue: 'Blue' };

export function battleLine(result: BattleResult): string {
  const { seed, rounds, survivors } = result;
  const left = `${survivors.red} red and ${survivors.blue} blue standing`;
  return `Seed ${seed}: ${tellEnding(result)} Rounds: ${rounds}, with ${left}.`;
}

/** @param names are the classes or files, as the user gave them. */
export function seriesText(series: Series, names: ByTeam<string>, seed: string): string {
  const { battles, redWins, blueWins, draws, violations, errors } = series;
  const winsLine = (team: Team, wins: number): string =>
    `${TITLES[team]} (${names[team]}) wins: ${wins}${battles > 1 ? rateText(wins, battles) : ''}`;
  return [
    `Battles: ${battles}`,
    winsLine('red', redWins),
    winsLine('blue', blueWins),
    `Draws: ${draws}`,
    ...section('Violations', violations.map(violationLine)),
    ...section(
      'First errors',
      errors.map((error) => errorLine(error, names)),
    ),
    `Seed: ${seed}`,
  ].join('\n');
}

export function remarkLine({ round, team, soldier, text, line }: Remark): string {
  return `Round ${round}, ${team} soldier ${soldier}${line === null ? '' : `, line ${line}`}: ${printable(text)}`;
}

function rateText(wins: number, battles: number): string {
  const { rate, margin, low, high } = winRate(wins, battles);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return ` (${percent(rate)}, margin ${percent(margin)}: ${percent(low)} to ${percent(high)} at 95% confidence)`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${title}:`, ...lines.map((line) => `  ${line}`)];
}

function violationLine({ team, rule, count }: ViolationCount): string {
  return `${TITLES[team]}, ${rule} × ${formatWhole(count)}. ${RULE_TEXTS[rule]}`;
}

function errorLine({ team, line, text }: Remark, names: ByTeam<string>): string {
  return `${names[team]}${line === null ? '' : `, line ${line}`}: ${printable(text)}`;
}

/** A soldier may be someone else's, and must not send commands to the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

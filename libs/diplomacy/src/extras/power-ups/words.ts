import type { Board } from '../../board/board';
import { Geography } from '../../board/geography';
import { type Award, POWER_UP_NAMES, type PowerUp, type PowerUpKind, type PowerUpResult } from './power-up';

const MERITS: Readonly<Record<PowerUpKind, string>> = {
  march: 'a forced march, for gaining ground',
  sanctuary: 'a sanctuary, for losing ground',
  reserves: 'reserves, for standing firm',
};

/** "Forced march from Paris, on to Belgium" */
export function powerUpInWords(board: Board, powerUp: PowerUp): string {
  const geography = Geography.of(board);
  const [name, at] = [POWER_UP_NAMES[powerUp.kind], geography.nameOf(powerUp.at)];
  if (powerUp.kind === 'march') return `${name} from ${at}, on to ${geography.nameOf(powerUp.to)}`;
  return `${name} in ${at}`;
}

/** One sentence: what came of it, and why. */
export function powerUpOutcome(board: Board, { powerUp, verdict, from = powerUp.at }: PowerUpResult): string {
  const geography = Geography.of(board);
  const start = geography.nameOf(from);
  const goal = geography.nameOf(powerUp.kind === 'march' ? powerUp.to : powerUp.at);
  switch (verdict) {
    case 'marched':
      return `Marched from ${start} to ${goal}.`;
    case 'dislodged':
      return 'No march: the unit was dislodged first.';
    case 'out-of-reach':
      return `No march: the unit ended in ${start}, from which it cannot reach ${goal}.`;
    case 'barred':
      return `No march: ${goal} was another power's sanctuary.`;
    case 'occupied':
      return `No march: a unit stood in ${goal}.`;
    case 'standoff':
      return `No march: moves had bounced in ${goal}.`;
    case 'collided':
      return `No march: another forced march also made for ${goal}.`;
    case 'repelled':
      return 'Invaders were turned back.';
    case 'untested':
      return 'No other power tried to move in.';
    case 'committed':
      return 'They added one to the strength of the unit.';
    case 'stranded':
      return 'No effect: the move never reached its target.';
  }
}

export function isWasted({ verdict }: PowerUpResult): boolean {
  return !['marched', 'repelled', 'untested', 'committed'].includes(verdict);
}

/** "France earned a sanctuary, for losing ground." */
export function awardInWords(board: Board, { power, kind }: Award, reader?: string): string {
  return `${power === reader ? 'You' : Geography.of(board).power(power).name} earned ${MERITS[kind]}.`;
}

import type { Position } from '../../board/situation';
import { centreCount } from '../../game/standing';
import type { DiplomacyView } from '../../game/state';
import type { Award, PowerUpKind, PowerUps } from './power-up';

const MOST_OF_A_KIND = 2;

/** As the centres are counted, every power but the outright leader earns the power-up that suits its year. */
export function awardsFor(before: DiplomacyView, next: Position, held: PowerUps['held']): Award[] {
  const { board, seats, disorder } = before;
  const centresOf = (power: string): number => centreCount({ board, position: next }, power);
  const leadsAlone = (power: string): boolean =>
    board.powers.every(({ id }) => id === power || centresOf(id) < centresOf(power));
  const hasRoom = ({ power, kind }: Award): boolean =>
    (held[power] ?? []).filter((other) => other === kind).length < MOST_OF_A_KIND;
  return seats
    .filter((power) => !disorder.includes(power) && centresOf(power) > 0 && !leadsAlone(power))
    .map((power) => ({ power, kind: kindFor(centresOf(power) - centreCount(before, power)) }))
    .filter(hasRoom);
}

function kindFor(centresGained: number): PowerUpKind {
  if (centresGained === 0) return 'reserves';
  return centresGained > 0 ? 'march' : 'sanctuary';
}

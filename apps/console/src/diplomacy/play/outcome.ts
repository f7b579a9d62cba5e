import { centreCount, type DiplomacyView, isEliminated, titleOf } from '@annales/diplomacy';
import { listed } from '@annales/engine';
import { nameIn, namesIn } from '../map/powers';

function victorOf(view: DiplomacyView): string | undefined {
  const [first, ...others] = view.outcome?.winners ?? [];
  const hasEnough = first !== undefined && centreCount(view, first) >= view.board.centresToWin;
  return (hasEnough || view.awarded) && others.length === 0 ? first : undefined;
}

export function outcomeInWords(view: DiplomacyView): string {
  const victor = victorOf(view);
  if (victor && view.awarded) return `${nameIn(view.board, victor)} wins, by the rules of the tournament.`;
  if (victor)
    return `${nameIn(view.board, victor)} rules ${titleOf(view.board).replace(/^The /, 'the ')}, with ${centreCount(view, victor)} supply centres.`;
  const [first, ...others] = (view.outcome?.winners ?? []).map(namesIn(view.board));
  if (first === undefined) return 'No power is left to give orders.';
  return others.length > 0
    ? `${listed([first, ...others])} share the draw.`
    : `${first} is the last power in play.`;
}

export function headingOf(view: DiplomacyView, mine: readonly string[]): string | undefined {
  if (!view.outcome)
    return mine.length > 0 && mine.every((power) => isEliminated(view, power)) ? 'Eliminated' : undefined;
  const [first, ...others] = view.outcome.winners;
  if (first === undefined) return 'Abandoned';
  if (others.length > 0) return 'A draw';
  return mine.includes(first) ? 'Victory' : `${nameIn(view.board, first)} wins`;
}

import type { Reason } from '@annales/client';
import type { Passage } from '../passages';

const PASSAGES_A_PAGE = 100;

/** The stretch of versions whose reasons are fetched together with this passage's. */
export function pageOf(passages: readonly Passage[], { index }: Passage): { after: number; through: number } {
  const first = index - (index % PASSAGES_A_PAGE);
  const last = passages[first + PASSAGES_A_PAGE - 1] ?? passages.at(-1);
  return { after: passages[first - 1]?.event.version ?? 0, through: last?.event.version ?? 0 };
}

/** An order may open with events that make no sentence, so its reason stands under the first that does. */
export function reasonFor(
  passages: readonly Passage[],
  passage: Passage,
  reasons: readonly Reason[],
): Reason | undefined {
  if (passage.mark === 'handover') return undefined;
  const after = passages[passage.index - 1]?.event.version ?? 0;
  return reasons.findLast(({ version }) => version > after && version <= passage.event.version);
}

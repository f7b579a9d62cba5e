import { formatWhole } from '@annales/engine';
import type { Findings } from './messages';

export function wordsFor({ verdict, commands }: Findings): { title: string; account: string } {
  if (!verdict.ok) {
    const title = verdict.kind === 'broken' ? 'This log does not hold' : 'This file cannot be checked';
    return { title, account: `Line ${verdict.line}: ${verdict.reason}` };
  }
  const chain = `The chain of hashes is whole, down to event ${formatWhole(verdict.version)}.`;
  if (verdict.checked === 'chain') {
    return {
      title: 'Only the chain was checked',
      account: `${chain} The rules have changed since some of the game was played, so its rolls and outcomes there could not be proved.`,
    };
  }
  const decided = commands === 1 ? 'Its one command was' : `All ${formatWhole(commands)} commands were`;
  return {
    title: 'Every roll is proved',
    account: `${chain} ${decided} decided again on the promised dice, and came out the same.`,
  };
}

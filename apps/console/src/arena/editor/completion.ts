import { type ApiEntry, SOLDIER_API } from '@annales/arena/editor';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';

const OWNERS = new Map<string, ApiEntry['owner']>([
  ['this', 'this'],
  ['super', 'this'],
  ['grid', 'grid'],
  ['BasicSoldier', 'BasicSoldier'],
  ['BattleField', 'BattleField'],
]);

const GLOBALS: readonly Completion[] = [
  { label: 'BasicSoldier', info: 'The class to extend, and the directions.' },
  { label: 'BattleField', info: 'What a square can hold.' },
  { label: 'console.log', info: 'Writes a line that shows when you pick the soldier.' },
];

const NAME = /^[\w$]*$/;

/** Offers the members of whatever stands before the dot, or else the globals. */
export function completeApi(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/[\w$]*\.?[\w$]*/)?.text ?? '';
  const [first = '', member] = typed.split('.');
  if (member === undefined) {
    if (first === '' && !context.explicit) return null;
    return { from: context.pos - first.length, options: GLOBALS, validFor: NAME };
  }
  const options = SOLDIER_API.filter(({ owner }) => owner === OWNERS.get(first)).map(completionOf);
  return options.length > 0 ? { from: context.pos - member.length, options, validFor: NAME } : null;
}

function completionOf({ name, signature, summary }: ApiEntry): Completion {
  return { label: name, detail: signature, info: summary };
}

import { kindOf, type PhaseResults, type Result } from '@annales/diplomacy';
import { counted, listed } from '@annales/engine';
import { isLost } from '../desk/drawings';

export function isSetback({ verdict, dislodged }: Result): boolean {
  return verdict !== 'succeeded' || dislodged !== undefined;
}

/** "14 units moved, 4 bounced and 1 was dislodged." */
export function summaryOf({ phase, results, spent = [] }: PhaseResults): string {
  const count = (test: (result: Result) => boolean): number => results.filter(test).length;
  const did = (type: string): number =>
    count(({ order, verdict }) => order.type === type && verdict === 'succeeded');
  const isMovement = kindOf(phase) === 'movement';
  const deeds = [
    { count: did('move'), verb: 'moved' },
    { count: spent.filter(({ verdict }) => verdict === 'marched').length, verb: 'marched on' },
    { count: did('retreat'), verb: 'retreated' },
    { count: did('build'), verb: 'built', isPassive: true },
    {
      count: count(({ order, verdict }) => order.type === 'move' && verdict !== 'succeeded'),
      verb: 'stopped',
      isPassive: true,
    },
    { count: count(({ dislodged }) => dislodged !== undefined), verb: 'dislodged', isPassive: true },
    { count: isMovement ? 0 : count(isLost), verb: 'disbanded', isPassive: true },
  ];
  const clauses = deeds
    .filter((deed) => deed.count > 0)
    .map((deed, index) => {
      const subject = index === 0 ? counted(deed.count, 'unit') : String(deed.count);
      const be = deed.count === 1 ? ' was' : ' were';
      return `${subject}${deed.isPassive ? be : ''} ${deed.verb}`;
    });
  if (clauses.length > 0) return `${listed(clauses)}.`;
  return isMovement ? 'Nothing moved.' : 'Nothing was built.';
}

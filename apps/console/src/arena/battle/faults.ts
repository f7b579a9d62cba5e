import { isForfeit, type Remark, RULE_TEXTS, type Team, type ViolationCount } from '@annales/arena';
import { formatWhole } from '@annales/engine';

const MOST_ERRORS = 5;

/** A whole army runs one class, so the same error comes by the hundred. This keeps the first of each. */
export function distinctErrors(remarks: readonly Remark[], teams: readonly Team[]): Remark[] {
  return teams.flatMap((team) => {
    const first = new Map<string, Remark>();
    for (const remark of remarks) {
      const key = `${String(remark.line)} ${remark.text}`;
      if (remark.kind === 'error' && remark.team === team && !first.has(key)) first.set(key, remark);
    }
    return [...first.values()].slice(0, MOST_ERRORS);
  });
}

export function tellViolation({ team, rule, count }: ViolationCount): string {
  const army = team === 'red' ? 'Red' : 'Blue';
  const figure = formatWhole(count);
  const loss = isForfeit(rule)
    ? `forfeited ${count === 1 ? 'a battle' : `${figure} battles`}`
    : `lost ${count === 1 ? 'a turn' : `${figure} turns`}`;
  return `${army} ${loss}. ${RULE_TEXTS[rule]}`;
}

import type { Area } from '../board/geography';
import type { Order } from '../orders/order';
import { sentenceOf } from './briefing';
import type { Scheme } from './envoy';
import type { Stance } from './marches';
import type { Outlook } from './outlook';

/** Added to the count of each kind of unit, so that a power's first fleet or army is not built at any price. */
const EVEN_KEEL = 2;

export function planWinter(outlook: Outlook): Scheme {
  const adjustment = outlook.situation.adjustmentOf(outlook.power);
  return adjustment > 0 ? planBuilds(outlook, adjustment) : planDisbands(outlook, -adjustment);
}

/** Builds where there is most to win or guard, shared among the units of that kind that the power has. */
function planBuilds(outlook: Outlook, count: number): Scheme {
  const { situation, power, units } = outlook;
  const { geography } = situation;
  const built: Stance[] = [];
  const appealOf = (stance: Stance): number => {
    const alike = [...units, ...built].filter(({ kind }) => kind === stance.kind);
    const use = outlook.prospectsOf(stance) + outlook.guardOf(geography.area(stance.at));
    return use / (alike.length + EVEN_KEEL);
  };

  let choices = situation
    .buildSitesOf(power)
    .flatMap(stancesIn)
    .filter((stance) => geography.canStand(stance));
  while (built.length < count) {
    const best = choices.reduce((one, other) => (appealOf(other) > appealOf(one) ? other : one));
    built.push(best);
    choices = choices.filter(({ at }) => geography.area(at) !== geography.area(best.at));
  }
  const clauses = built.map(({ kind, at }) => {
    const purpose = outlook.isContested(geography.area(at)) ? ' to guard it' : '';
    return `${kind === 'army' ? 'raise an army' : 'launch a fleet'} in ${geography.nameOf(at)}${purpose}`;
  });
  return {
    orders: built.map(({ kind, at }): Order => ({ type: 'build', at, kind })),
    reason: sentenceOf(clauses),
  };
}

function stancesIn({ id, coasts }: Area): Stance[] {
  return [{ kind: 'army', at: id }, ...[id, ...coasts].map((at): Stance => ({ kind: 'fleet', at }))];
}

function planDisbands(outlook: Outlook, count: number): Scheme {
  const { geography } = outlook.situation;
  const doomed = outlook.units.toSorted((a, b) => outlook.valueOf(a) - outlook.valueOf(b)).slice(0, count);
  const names = doomed.map(({ kind, at }) => `the ${kind} in ${geography.nameOf(at)}`);
  return {
    orders: doomed.map(({ at }): Order => ({ type: 'disband', at })),
    reason: `Disband what has least to win or guard: ${names.join(', ')}.`,
  };
}

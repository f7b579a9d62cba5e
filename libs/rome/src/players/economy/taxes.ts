import { bestOf, formatWhole } from '@annales/engine';
import { nextRevenue, TAX_LEVELS, type TaxLevel } from '../../economy/tax';
import { type RomeMove, setTax } from '../orders';
import { sumOf } from '../sum-of';
import type { Land } from '../survey/lands';
import type { Ceiling } from './tax-policy';

type Policy = ReadonlyMap<Land, Ceiling>;

function wordFor(level: TaxLevel): string {
  return level.replace('-', ' ');
}

function gainFrom({ province: { wealth } }: Land, from: TaxLevel, to: TaxLevel): number {
  return nextRevenue({ wealth, tax: to }) - nextRevenue({ wealth, tax: from });
}

function orderFor(land: Land, from: TaxLevel, { level, why }: Ceiling): RomeMove {
  const change = `the tax in ${land.name} to ${wordFor(level)}`;
  const gain = gainFrom(land, from, level);
  const isRise = TAX_LEVELS.indexOf(level) > TAX_LEVELS.indexOf(from);
  const reason = isRise
    ? `Raise ${change}, for ${formatWhole(gain)} more gold a year.`
    : `Lower ${change}: ${why}.`;
  return setTax(land, level, reason);
}

function oneByOne(policy: Policy, taxOf: (land: Land) => TaxLevel): RomeMove[] {
  return [...policy]
    .filter(([land, { level }]) => level !== taxOf(land))
    .map(([land, ceiling]) => orderFor(land, taxOf(land), ceiling));
}

/** One level for the whole realm, and then the exceptions. */
function allAtOnce(policy: Policy): RomeMove[] {
  const ceilings = [...policy.values()];
  const usual = bestOf(ceilings, ({ level }) => sumOf(ceilings, (other) => Number(other.level === level)));
  if (!usual) return [];
  const { level, why } = usual;
  const gain = sumOf([...policy.keys()], (land) => gainFrom(land, land.province.tax, level));
  const purpose = gain > 0 ? `, for ${formatWhole(gain)} more gold a year` : `: ${why}`;
  return [
    {
      command: { type: 'SetEveryTax', data: { level } },
      reason: `Set every tax to ${wordFor(level)}${purpose}.`,
    },
    ...oneByOne(policy, () => level),
  ];
}

/** Brings every province to its ceiling. An order for the whole realm must at least halve the orders. */
export function taxOrdersFor(policy: Policy): RomeMove[] {
  const singly = oneByOne(policy, ({ province }) => province.tax);
  const together = singly.length > 1 ? allAtOnce(policy) : singly;
  return 2 * together.length <= singly.length ? together : singly;
}

const WHOLE_NUMBERS = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 0 });

/** 12000 as "12,000". */
export function formatWhole(amount: number): string {
  return WHOLE_NUMBERS.format(amount);
}

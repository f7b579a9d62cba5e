// For sentences that people read. None of this may go into an event: engines differ in their locale data.

const WHOLE_NUMBERS = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 0 });
const LIST = new Intl.ListFormat('en-GB');

/** 12000 as "12,000". */
export function formatWhole(amount: number): string {
  return WHOLE_NUMBERS.format(amount);
}

/** Such as "1 battle" and "1,200 battles". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatWhole(count)} ${count === 1 ? one : many}`;
}

/** Such as "Drill, Mail and Cohorts". */
export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

import { formatWhole } from '@annales/engine';
import { InvalidArgumentError } from 'commander';

const DIGITS = /^(\d+|\d{1,3}([,_]\d{3})+)$/;

/** Parses a flag's value. Thousands may be grouped, as in 10,000. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = DIGITS.test(text.trim()) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = `${formatWhole(least)} to ${formatWhole(most)}`;
    throw new InvalidArgumentError(`Give a whole number from ${range}.`);
  };
}

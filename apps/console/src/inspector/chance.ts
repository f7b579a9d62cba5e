const UPSET_BELOW = 0.2;

/** A sample cannot show that anything is impossible or certain, so this is never 0% or 100%. */
export function chanceInWords(percent: number, whole = Math.round(percent)): string {
  if (percent < 1) return '<1%';
  return percent > 99 ? '>99%' : `${whole}%`;
}

/** What to make of a result that had this share of the trials. */
export function judgement(share: number, isLikeliest: boolean): string {
  if (isLikeliest) return 'The likeliest outcome.';
  return share < UPSET_BELOW ? 'Against the odds.' : 'No great surprise.';
}

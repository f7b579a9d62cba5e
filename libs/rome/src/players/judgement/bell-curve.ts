/** Close to the normal distribution's, from arithmetic that every engine rounds alike. */
export function chanceBelow(deviations: number): number {
  const root = 1 + Math.abs(deviations) / 4;
  const square = root * root;
  const odds = square * square * square * square;
  return (deviations > 0 ? odds : 1) / (odds + 1);
}

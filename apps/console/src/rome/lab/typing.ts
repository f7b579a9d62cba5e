/** What is no number stays as it was typed, for the refusal to quote. */
export function numberIn(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

/** For a card or a total, which must show something while a figure is half typed. */
export function roughly(text: string): number {
  const figure = Number(text);
  return Number.isFinite(figure) && figure > 0 ? figure : 0;
}

export function mapValues<Name extends string, From, To>(
  figures: Readonly<Record<Name, From>>,
  map: (figure: From) => To,
): Record<Name, To> {
  const entries = Object.entries<From>(figures).map(([name, figure]) => [name, map(figure)]);
  return Object.fromEntries(entries) as Record<Name, To>;
}

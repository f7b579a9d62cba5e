/** The dialogs that a Veterans campaign adds, as the URL names them. */
export type SheetName =
  | { readonly kind: 'research'; readonly advance?: string }
  | { readonly kind: 'rivals' }
  | { readonly kind: 'squad'; readonly unit: string; readonly soldier?: number };

export const RIVALS_SHEET = 'rivals';

export function researchSheet(advance?: string): string {
  return advance === undefined ? 'research' : `research.${advance}`;
}

export function squadSheet(unit: string, soldier?: number): string {
  return soldier === undefined ? `squad.${unit}` : `squad.${unit}.${soldier}`;
}

export function readSheetName(name: string): SheetName | undefined {
  const [kind, subject, part = ''] = name.split('.');
  if (kind === 'research') return { kind, advance: subject };
  if (kind === RIVALS_SHEET) return { kind };
  if (kind !== 'squad' || !subject) return undefined;
  return { kind, unit: subject, soldier: /^\d+$/.test(part) ? Number(part) : undefined };
}

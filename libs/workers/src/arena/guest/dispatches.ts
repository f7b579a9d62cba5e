// A call into the sandbox is slow, so each turn is one call with one string: four letters that say whose turn it
// is, then the field's changes since the last. A letter stands for a number.

/** No letter is NUL, which would end the string on its way. */
const FIRST_LETTER = 2;

export const NEW_ROUND = '\u0001';
export const HEADING_LETTERS = 4;
export const CHANGE_LETTERS = 3;

export function heading(id: number, row: number, col: number, health: number): string {
  return change(id, row, col) + String.fromCharCode(health + FIRST_LETTER);
}

export function change(row: number, col: number, content: number): string {
  return String.fromCharCode(row + FIRST_LETTER, col + FIRST_LETTER, content + FIRST_LETTER);
}

export function numberAt(dispatch: string, index: number): number {
  return dispatch.charCodeAt(index) - FIRST_LETTER;
}

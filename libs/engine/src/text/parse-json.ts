import { type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { type Checked, pass, refuse } from '../decision';

const MOST_LEVELS = 32;
const AS_PEOPLE_TYPE = { allowTrailingComma: true };

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  InvalidSymbol: 'this is not JSON; names and text go in straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a name in double quotes should come here',
  ValueExpected: 'a value should come here',
  ColonExpected: 'a colon should come here',
  CommaExpected: 'a comma should come here',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'more follows the end of the JSON',
  InvalidEscapeCharacter: 'a backslash in text must be written twice',
  InvalidCharacter: 'text may not hold a tab or other control character',
  UnexpectedEndOfComment: 'a closing */ is missing',
  UnexpectedEndOfString: 'a closing quote is missing',
};

class Fault extends Error {
  constructor(line: number, column: number, cause: string) {
    super(`line ${line + 1}, column ${column + 1}: ${cause}.`);
  }
}

/** JSON that a person wrote: comments and trailing commas are allowed, and a fault is given with its place. */
export function parseJson(text: string): Checked<unknown> {
  if (text.trim() === '') return refuse('bad-json', 'the file is empty.');
  try {
    visit(text, faultFinder(text), AS_PEOPLE_TYPE);
  } catch (error) {
    if (error instanceof Fault) return refuse('bad-json', error.message);
    throw error;
  }
  return pass<unknown>(parse(text, [], AS_PEOPLE_TYPE));
}

function faultFinder(text: string): JSONVisitor {
  const namesByLevel: Set<string>[] = [];
  const open = (_offset: number, _length: number, line: number, column: number): void => {
    if (namesByLevel.push(new Set()) > MOST_LEVELS) {
      throw new Fault(line, column, `the nesting is over the limit of ${MOST_LEVELS} levels`);
    }
  };
  const close = (): void => void namesByLevel.pop();
  return {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty(name, _offset, _length, line, column) {
      const names = namesByLevel.at(-1);
      if (name === '__proto__') throw new Fault(line, column, 'there is no field "__proto__"');
      if (names?.has(name)) throw new Fault(line, column, `${JSON.stringify(name)} is given twice`);
      names?.add(name);
    },
    onError(code, offset, length, line, column) {
      const name = printParseErrorCode(code);
      const unseen = name === 'InvalidSymbol' ? unseenIn(text.slice(offset, offset + length)) : undefined;
      throw new Fault(line, column, unseen ?? CAUSES[name] ?? 'this is not valid JSON');
    },
  };
}

/** Text that is copied from a web page often has a no-break space in it, and looks faultless. */
function unseenIn(symbol: string): string | undefined {
  const code = /[\p{Z}\p{Cc}\p{Cf}]/u.exec(symbol)?.[0].codePointAt(0);
  if (code === undefined) return undefined;
  return `an invisible character, U+${code.toString(16).toUpperCase().padStart(4, '0')}, stands here; delete it`;
}

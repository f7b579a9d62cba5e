import { decodeText, parseJson } from '.';

describe('decoding a file', () => {
  const text = '{"name": "Légion Ⅸ"}';
  const utf16 = Buffer.from(text, 'utf16le');
  const marked = Buffer.from(`\ufeff${text}`, 'utf16le');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', marked],
    ['big-endian UTF-16', Buffer.from(marked).swap16()],
    ['UTF-16 without a mark', utf16],
    ['big-endian UTF-16 without a mark', Buffer.from(utf16).swap16()],
  ])('reads %s', (_name, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });

  it('reads the old Windows code page', () => {
    expect(decodeText(Buffer.from('Légion', 'latin1'))).toBe('Légion');
  });
});

describe('JSON that a person wrote', () => {
  it('may have CRLF, comments and trailing commas', () => {
    expect(parseJson('\r\n{ // mine\r\n "a": [1, 2,],\r\n}\r\n').value).toEqual({ a: [1, 2] });
  });

  it.each([
    [' \n', 'the file is empty.'],
    ['{\n  "a": 1\n  "b": 2 }', 'line 3, column 3: a comma should come here.'],
    ['{"a": [1', 'line 1, column 9: a closing ] is missing.'],
    ['{“a”: 1}', 'line 1, column 2: this is not JSON; names and text go in straight double quotes.'],
    ['{\n\u00a0"a": 1}', 'line 2, column 1: an invisible character, U+00A0, stands here; delete it.'],
    ['["C:\\Games"]', 'line 1, column 2: a backslash in text must be written twice.'],
    ['{"a": 1, "a": 2}', 'line 1, column 10: "a" is given twice.'],
    ['{"__proto__": {}}', 'line 1, column 2: there is no field "__proto__".'],
    ['['.repeat(100_000), 'line 1, column 33: the nesting is over the limit of 32 levels.'],
  ])('is refused with the place of the fault (%#)', (text, detail) => {
    expect(parseJson(text).detail).toBe(detail);
  });
});

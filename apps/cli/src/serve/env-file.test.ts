import { decodeText } from '@annales/engine/text';
import { variablesIn } from './env-file';

const URL = 'postgres://annales:p%23ss@db:5432/annales?sslmode=require';
const CLEAN = `# The site\nDATABASE_URL=${URL}\nPGPASSWORD=sésame\nNODE_OPTIONS=--inspect\n`;

it.each([
  ['as it is', Buffer.from(CLEAN)],
  ['with a byte-order mark', Buffer.from(`\uFEFF${CLEAN.replace(/^#.*\n/, '')}`)],
  ['with CRLF and blank lines', Buffer.from(CLEAN.replaceAll('\n', '\r\n\r\n'))],
  ['as PowerShell writes it', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['in the Windows code page', Buffer.from(CLEAN, 'latin1')],
  ['with names in lower case', Buffer.from(CLEAN.replace(/^\w+/gm, (name) => name.toLowerCase()))],
  ['as a shell script', Buffer.from(CLEAN.replace(/^(\w+)=(.*)/gm, 'export $1 = "$2" # ours'))],
])('takes the database’s variables, and no others, from a file saved %s', (_, bytes) => {
  expect(variablesIn(decodeText(bytes))).toEqual({ DATABASE_URL: URL, PGPASSWORD: 'sésame' });
});

it.each([`set DATABASE_URL=${URL}`, `$env:DATABASE_URL="${URL}"`, `DATABASE_URL ${URL}`])(
  'names the line of %s',
  (line) => {
    expect(() => variablesIn(`# The site\r\n${line}`)).toThrow('.env, line 2: write it as DATABASE_URL=');
  },
);

it('passes over a DATABASE_URL that is commented out, or is part of another name or value', () => {
  expect(variablesIn(`# DATABASE_URL=${URL}\nTEST_DATABASE_URL=${URL}\nCOPY=$DATABASE_URL`)).toEqual({});
});

it('names the line at which UTF-16 was appended to UTF-8', () => {
  const bytes = Buffer.concat([Buffer.from('PORT=1\n'), Buffer.from(`DATABASE_URL=${URL}`, 'utf16le')]);
  expect(() => variablesIn(decodeText(bytes))).toThrow('.env, line 2: the encoding changes here');
});

it('does not cut a password short at a #', () => {
  expect(() => variablesIn('PGPASSWORD=open#sesame')).toThrow('.env, line 1: a # begins a comment');
  expect(variablesIn('PGPASSWORD="open#sesame"\nPGUSER=ali # baba\nCOLOUR=a#b')).toEqual({
    PGPASSWORD: 'open#sesame',
    PGUSER: 'ali',
  });
});

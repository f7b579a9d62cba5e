import { logText, rehashed } from '@annales/engine/testing';
import { verifyLog } from '@annales/engine/verify';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findGame } from '.';
import { fuzz } from '../../engine/src/testing/fuzz';
import { mutatedJson, mutatedText, saved } from '../../engine/src/testing/mutations';

const fixture = (name: string) =>
  readFileSync(join(__dirname, `../../../test/fixtures/format-1/${name}.jsonl`), 'utf8');

const linesIn = (name: string) =>
  fixture(name)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** `JSON.stringify` would write null for a number that is too large. */
const textOf = (json: unknown) =>
  JSON.stringify(json, (_, value) => (value === Infinity ? '∞' : value)).replaceAll('"∞"', '1e999');

async function verify(file: Uint8Array) {
  const verdict = await verifyLog([file], { findGame });
  return verdict.ok ? verdict : { ok: false, detail: verdict.reason };
}

it('judges a log whose text was edited', () => fuzz(saved(mutatedText(fixture('arena'))), 25, verify));

it('judges a log whose header was edited', () => {
  const [header, first] = linesIn('arena');
  const opening = { ...header, lastVersion: 1, lastHash: first.hash };
  return fuzz(mutatedJson(opening), 100, (edited) =>
    verify(Buffer.from([edited, first].map(textOf).join('\n'))),
  );
});

it.each([
  ['arena', 10],
  ['diplomacy', 15],
  ['territorium', 15],
  ['veterans', 8],
])('judges a log of %s in which an event was forged, with the hashes made right', (name, runs) => {
  const entries = linesIn(name).slice(1);
  const forgeries = entries.map(({ data, cause }, index) =>
    fc.tuple(fc.constant(index), mutatedJson({ data, cause })),
  );
  const honest = fc.constant([0, entries[0]]);
  return fuzz(fc.oneof(honest, fc.oneof(...forgeries), fc.oneof(...forgeries)), runs, ([index, edit]) => {
    const forged = rehashed(entries.with(index, JSON.parse(JSON.stringify({ ...entries[index], ...edit }))));
    const [header] = logText(entries.with(-1, forged.at(-1))).split('\n', 1);
    return verify(Buffer.from([header, ...forged.map(textOf)].join('\n')));
  });
});

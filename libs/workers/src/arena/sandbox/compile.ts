import { transform } from 'sucrase';
import { Runaway, ScriptError } from './interpreter';

/** The text of a soldier file, whatever system saved it. No line moves. */
export function tidy(source: string): string {
  return source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^#!.*/, '');
}

/** Strips types and rewrites exports. Sucrase keeps every statement on its line. */
export function compile(source: string): string {
  try {
    return transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  } catch (error) {
    if (error instanceof RangeError) throw new Runaway('endless-recursion');
    if (!(error instanceof Error)) throw error;
    const { loc } = error as { loc?: { line: number } };
    throw new ScriptError(error.message.replace(/ \(\d+:\d+\)$/, ''), loc?.line ?? null);
  }
}

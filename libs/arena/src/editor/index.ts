import sources from './sources.json';
import type { BuiltInMind } from '../battle/army';

export { type ApiEntry, SOLDIER_API } from './reference';

/** Whole soldier files: the template to start from, and the built-in classes. `npm run soldiers` copies them here. */
export const SOLDIER_SOURCES: Readonly<Record<BuiltInMind | 'template', string>> = sources;

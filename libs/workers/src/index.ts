export { chunksOf } from './file-chunks';
export { poolOf } from './pool';
export { type PlayedOut, tasksFor } from './tasks';
export { Workers } from './workers';

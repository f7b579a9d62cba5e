export { chunksOf } from './file-chunks';
export { poolOf } from './pool';
export { tasksFor } from './tasks';
export { Workers } from './workers';

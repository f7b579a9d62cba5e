export { chunksOf } from './file-chunks';
export { tasksFor } from './tasks';
export { Workers } from './workers';

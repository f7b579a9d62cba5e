export { decodeText } from './decode';
export { linesOf } from './lines';
export { parseJson } from './parse-json';
export { listOf, PLAINLY, tableOf } from './shapes';

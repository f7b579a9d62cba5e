export { decodeText } from './decode';
export { linesOf } from './lines';
export { parseJson } from './parse-json';

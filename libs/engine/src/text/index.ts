export { decodeText } from './decode';
export { parseJson } from './parse-json';

export { colourOf } from './arms';
export { Roundel } from './roundel';

export { AEGEAN_BOARD } from './aegean';
export { ANTIQUITY_BOARD } from './antiquity';
export { INDIA_BOARD } from './india';

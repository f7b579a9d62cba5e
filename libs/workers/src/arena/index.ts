export { ArenaWorkers } from './arena-workers';

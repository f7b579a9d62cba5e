export { startServer } from './start-server';
export { StartupError } from './startup-error';

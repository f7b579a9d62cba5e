export { restoreServer } from './admin/backup/restore';
export { startServer } from './start-server';
export { StartupError } from './startup-error';

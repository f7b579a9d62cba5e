import { GAMES } from '@annales/games';
import { tasksFor } from './tasks';

export const { plan, checkLog, convert } = tasksFor(GAMES);

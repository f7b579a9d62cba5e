import { GAMES } from '@annales/games';
import { tasksFor } from './tasks';

export const { plan, playOut, checkLog, convert } = tasksFor(GAMES);

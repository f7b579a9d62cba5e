import { GAMES } from '@annales/games';
import { tasksFor } from './tasks';

export const { plan, checkLog } = tasksFor(GAMES);

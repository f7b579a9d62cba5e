import { Api } from '@annales/client';
import { guest } from './guest';

export const api = new Api(location.origin, guest);

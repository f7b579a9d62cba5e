import { ChronicleApi } from '@annales/client';
import { guest } from './guest';

export const chronicle = new ChronicleApi(location.origin, guest);

export { Api, createGuest } from './api';
export { Channel } from './channel';
export { ChronicleApi, problemIn } from './chronicle';
export type { Stretch } from './feed';
export type { Credentials } from './http';
export { ProblemError } from './problem';
export type * from './protocol';
export type * from './chronicle-protocol';

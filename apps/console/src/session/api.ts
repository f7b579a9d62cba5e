import { AccountsApi, Api, ChatApi, LeagueApi, LobbyApi, TournamentsApi } from '@annales/client';
import { guest } from './guest';

export const api = new Api(location.origin, guest);
export const accounts = new AccountsApi(location.origin, guest);
export const lobby = new LobbyApi(location.origin, guest);
export const league = new LeagueApi(location.origin, guest);
export const tournaments = new TournamentsApi(location.origin, guest);
export const chat = new ChatApi(location.origin, guest);

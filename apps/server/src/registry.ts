import { hostedArena } from './arena/hosted-arena';
import { hostedDiplomacy } from './diplomacy/hosted-diplomacy';
import type { HostedGame } from './games/hosted-games';
import { hostedRome } from './rome/hosted-rome';
import { hostedTerritorium } from './territorium/hosted-territorium';

export const HOSTED_GAMES: readonly HostedGame[] = [
  hostedRome,
  hostedDiplomacy,
  hostedTerritorium,
  hostedArena(),
];

import { diplomacy } from '@annales/diplomacy';

/** Those that play. The stand-in for a resigned seat does not. */
export const COMPUTERS = [...diplomacy.computerPlayers.keys()].filter((name) => name !== diplomacy.standIn);

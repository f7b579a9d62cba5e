export const LANDING_PATH = '/diplomacy';
export const NEW_GAME_PATH = '/diplomacy/new';
export const SANDBOX_PATH = '/diplomacy/sandbox';

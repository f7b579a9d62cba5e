export { checkPowerUp, legalPowerUps } from './power-ups/check';
export { POWER_UP_KINDS, POWER_UP_NAMES, type PowerUp, type PowerUpKind } from './power-ups/power-up';
export { awardInWords, isWasted, powerUpInWords, powerUpOutcome } from './power-ups/words';
export type { Excerpt, SpyReport, SpyReports } from './spying/report';
export { FOUND_OUT_ONE_IN, isKnownTo, type Spying, whyNoSpying } from './spying/spying';

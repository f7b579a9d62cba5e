export { checkPowerUp, legalPowerUps, postOf } from './power-ups/check';
export {
  type Award,
  POWER_UP_KINDS,
  POWER_UP_NAMES,
  type PowerUp,
  type PowerUpKind,
  type PowerUpResult,
} from './power-ups/power-up';
export { awardInWords, isWasted, powerUpInWords, powerUpOutcome } from './power-ups/words';
export type { Excerpt, SpyReport, SpyReports } from './spying/report';
export { FOUND_OUT_ONE_IN, isKnownTo, type Spying, whyNoSpying } from './spying/spying';

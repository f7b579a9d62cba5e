export { battleOdds, type Odds, ODDS_RUNS, roundChance } from './battle/odds';
export { type Modifier, modifiersOf, priceOfRetreat, type Round, type Score } from './battle/round';
export { type Colour, colourName, COLOURS, describeBonus } from './content/colours';
export { type Rules, RULES } from './content/rules';
export type { Land, OwnLand, SeenLand } from './fog/land';
export { sightOf } from './fog/sightings';
export { isToldOf, landsOf, type WarView } from './fog/view';
export { mostToMarch } from './orders/march';
export { levyOf } from './orders/turns';
export { reservesToTheFront } from './players/reserves';
export { TERRITORIES, type TerritoriumOptions } from './setup/options';
export { territorium } from './territorium';
export { Geography, type WarMap } from './war/geography';
export type {
  March,
  Sighting,
  TerritoriumCommand,
  TerritoriumEvent,
  TerritoriumEvents,
  TerritoriumOrders,
} from './war/messages';
export {
  type Armies,
  type Battle,
  type Option,
  optionInForce,
  STANDING_OPTIONS,
  type StandingOption,
  survivors,
  type War,
} from './war/war';

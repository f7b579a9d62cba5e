export { adjudicate } from './adjudication/adjudicate';
export { Reasons } from './adjudication/reasons';
export type { Result, Verdict } from './adjudication/result';
export { type Board, type Place, provinceOf, type Unit, type UnitKind } from './board/board';
export { BOARDS, isMapName, type MapName, mapNameOf, titleOf } from './board/boards';
export { type Calendar, yearName } from './board/calendar';
export { type Area, Geography } from './board/geography';
export { kindOf, phaseName, yearOf } from './board/phase';
export { openingOf, type Position, Situation } from './board/situation';
export { STANDARD_BOARD } from './board/standard';
export { diplomacy } from './diplomacy';
export { readGivenOrders } from './game/give-orders';
export type { DiplomacyCommand, DiplomacyEvent, DiplomacyOrders } from './game/messages';
export { boardOf, type DiplomacyOptions, type HouseRules, readMapOption } from './game/options';
export type { Outline } from './game/outline';
export {
  activePowers,
  centreCount,
  decidingPowers,
  isEliminated,
  leads,
  situationOf,
  unitCount,
} from './game/standing';
export { capturesBetween, recentAfter } from './game/recent';
export type { Capture, DiplomacyView, PhaseResults, RecentPhase } from './game/state';
export { checkOrder } from './orders/check';
export { legalOrders, orderableAreas } from './orders/legal';
export type { Order, Orders } from './orders/order';
export { readOrders } from './orders/read';
export { seaRoute } from './orders/sea-routes';
export { orderText } from './orders/write';

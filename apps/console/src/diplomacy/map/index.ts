export { BoardMap, type BoardMapProps } from './board-map';
export type { Failure, OrderDrawing } from './orders/order-drawing';
export { Emblem } from './pieces/emblem';
export type { BoardUnit } from './pieces/unit';
export { UnitToken } from './pieces/unit-token';
export { POWER_COLOURS, POWER_NAMES, POWERS, type Power } from './powers';

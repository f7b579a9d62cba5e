export { BoardMap, type BoardMapProps } from './board-map';
export { describeContents } from './describe';
export type { Failure, OrderDrawing } from './orders/order-drawing';
export { Emblem } from './pieces/emblem';
export type { BoardUnit } from './pieces/unit';
export { UnitToken } from './pieces/unit-token';
export { CastContext, nameIn, namesIn } from './powers';

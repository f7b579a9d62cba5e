export { FieldCanvas } from './canvas/field-canvas';
export { FieldViewer } from './field-viewer';
export type { Look, Looks } from './looks';
export { Reel } from './reel';
export { groundOf, type Remains, sceneOf } from './scene';
export { useVantage, type Vantage } from './use-vantage';

export { FieldCanvas } from './canvas/field-canvas';
export { FieldViewer, type FieldViewerProps } from './field-viewer';
export type { Look, Looks } from './looks';
export { Reel } from './reel';
export { groundOf, type Remains, type Scene, sceneOf } from './scene';
export { useVantage, type Vantage } from './use-vantage';

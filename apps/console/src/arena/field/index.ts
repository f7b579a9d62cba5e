export { FieldViewer, type FieldViewerProps } from './field-viewer';
export type { Look, Looks } from './looks';
export { useVantage, type Vantage } from './use-vantage';

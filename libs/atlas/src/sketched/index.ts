export type { Sketch } from './sketch';
export { type SketchedPlate, sketchPlate } from './sketch-plate';

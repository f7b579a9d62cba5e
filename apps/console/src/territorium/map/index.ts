export { MapPreview } from './map-preview';
export { colourOf } from './tokens/arms';
export { ColourEmblem } from './tokens/colour-emblem';
export { OptionIcon } from './tokens/option-icon';
export { type Route, type WarMapProps, WarMapView } from './war-map';

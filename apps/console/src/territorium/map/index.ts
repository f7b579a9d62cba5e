export { ColourEmblem, colourOf, MapPreview, OptionIcon } from './signs';
export { type Route, type WarMapProps, WarMapView } from './war-map';

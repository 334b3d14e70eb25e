// All that the app takes from deck.gl. Only `deck.ts` imports its values, and late, to keep the first load small.
export { MapLibreOverlay } from '@deck.gl/maplibre';
export { LineLayer, PathLayer, ScatterplotLayer, SolidPolygonLayer, TextLayer } from '@deck.gl/layers';

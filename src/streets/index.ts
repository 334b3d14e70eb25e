// Street maps from files and tiles, and the graph that routing and the air model stand on.
export { openStreetFile } from './files/open';
export { openTileFolder } from './files/folder';
export { streetFeature } from './files/geojson';
export { isStreetFile } from './files/recognise';
export { basemapTile, findPlaces, graphOf, waterOf, type StreetMap } from './map';
export { spokenName, type MapPlace } from './search/place';
export type { FoundPlace } from './search/search';
export { placesBeside } from './search/sources';

export { STREET_ZOOM, tileCount, tileName, type TileAddress, type TileRange } from './tiles/address';
export { covers, isSmallMap, tilesAround, tilesUnder } from './tiles/needed';
export type { TileSource } from './tiles/source';

export { buildGraph } from './build-graph';
export { edgeContext, streetContextAt } from './context/context';
export { describePlaces, type StudyPlaces } from './context/places';
export {
  EDGE,
  edgeLine,
  LONGEST_EDGE_METRES,
  mayTravel,
  pointAlong,
  type Access,
  type StreetGraph,
} from './graph';
export { edgeIndex, metresToEdge, metresToStreet, nearestEdge } from './nearest';
export { overlay, type EdgeSpan } from './overlay';
export { shareAt, snap, type Snap } from './snap';
export { isMainJunction, isMainRoad } from './context/main-roads';

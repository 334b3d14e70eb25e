// Files in, and plain tables out.

// Files
export { isStudyFile, sortFiles, type Receiver, type SortedFiles } from './sort-files';
export { bytesOf, FILE_LIMITS, MEGABYTE, sizeOf, stemOf, type Source } from './source';
export { isLitter } from './unpack';

// Readings and other tables
export { readColumnsOf, type ColumnOptions, type ColumnSpec, type ColumnsRead } from './columns';
export { importFiles, type ImportOptions } from './import';
export { plainStations, plainTraces } from './plain';
export { plainSurveys } from './survey/plain';
export { exportRows, type ExportRequest } from './selection';
export type { Imported } from './study/add';

// How a table is understood, and how that is corrected
export { withCorrections, type ColumnCorrection, type Corrections } from './corrections';
export type { Preview } from './preview';
export { remember, stillRemembered, type Remembered } from './remember';
export { isRoadside } from './table/batch';
export { GAS_UNITS, type Question } from './table/questions';
export { DATE_ORDERS } from './table/stamps';
export { unitNamed } from './table/units';
export { isKey, isQuantity, QUANTITY_NAMES, unitsOf } from './table/vocabulary';
export { text as formatsText } from './text';
export { zoneAt, zoneNamed } from './zones';

// Flood evidence
export { bandsFrom } from './flood/band-order';
export { readPosts } from './flood/dirsm';
export { areasAsFile, maskAsGeoTiff } from './flood/export';
export { readHazards } from './flood/hazards';
export { readFloodFiles, readFloodFilesInZones, type NamedBlob } from './flood/import';
export { mergeFlood } from './flood/merge';
export { sceneReader } from './flood/truth';
export { writeTiff } from './flood/write-tiff';

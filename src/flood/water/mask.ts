// A mask has one of these for each pixel, row by row. They are also the values of an exported GeoTIFF.
export const DRY = 0;
/** Flood water, once permanent water has been told from it. */
export const WATER = 1;
export const PERMANENT = 2;
export const UNSEEN = 255;

import type { Layer } from '@deck.gl/core';
import { sort } from 'd3';
import type { Palette } from '../../../figures/palette';
import { drawnLine } from '../../../figures/street-map';
import type { HotSpot, SegmentEstimate, SegmentMap } from '../../../segments';
import type { DeckKit } from '../../map/deck';
import { rgba, type Rgba } from '../../map/shades';

/** What is drawn, by its look. A picked layer's id is `thin` or `known`. */
export type Parts = Record<'thin' | 'known' | 'hot', SegmentEstimate[]>;

export function partsOf({ segments }: SegmentMap, hotSpots: readonly HotSpot[]): Parts {
  // The highest are drawn last, so that they are not hidden where streets meet.
  const all = sort(segments, ({ excess }) => excess);
  return {
    thin: all.filter(({ thin }) => thin),
    known: all.filter(({ thin }) => !thin),
    hot: hotSpots.flatMap((spot) => spot.segments.map((index) => segments[index])),
  };
}

interface Drawing {
  parts: Parts;
  /** Its identity says when to colour again. */
  colourOf: (segment: SegmentEstimate) => Rgba;
  palette: Palette;
  /** The segments of the street that the user picked. */
  chosen: SegmentEstimate[];
}

const WIDTH_METRES = 16;
const THIN_WIDTH = 0.45;

export function streetLayers({ PathLayer }: DeckKit, { parts, colourOf, palette, chosen }: Drawing): Layer[] {
  // Lines keep their width on the ground, within what the eye can use. A casing is wider by about `edge` pixels.
  const lines = (id: string, data: SegmentEstimate[], casing?: { colour: Rgba; edge: number }): Layer => {
    const [share, edge] = [data === parts.thin ? THIN_WIDTH : 1, casing?.edge ?? 0];
    return new PathLayer<SegmentEstimate>({
      id,
      data,
      getPath: data === chosen ? ({ line }) => line : drawnLine,
      getColor: casing?.colour ?? colourOf,
      getWidth: share * WIDTH_METRES + 2 * edge,
      widthMinPixels: share * 5 + edge,
      widthMaxPixels: share * 11 + edge,
      antialiasing: true,
      jointRounded: true,
      capRounded: true,
      pickable: !casing,
      updateTriggers: { getColor: [casing?.colour.join() ?? colourOf] },
    });
  };
  return [
    lines('chosen', chosen, { colour: rgba(palette.accent), edge: 8 }),
    lines('thin-casing', parts.thin, { colour: rgba(palette.soft, 0.55), edge: 1.4 }),
    lines('thin', parts.thin),
    lines('casing', parts.known, { colour: rgba(palette.soft), edge: 1.4 }),
    lines('hot', parts.hot, { colour: rgba(palette.ink), edge: 4.5 }),
    lines('known', parts.known),
  ];
}

export function cellLayers(
  { PathLayer, SolidPolygonLayer }: DeckKit,
  { parts, colourOf, palette }: Drawing,
): Layer[] {
  // Each outline lies under the squares, so it shows only around the outside of those that touch.
  const outline = (part: keyof Parts, getColor: Rgba, getWidth: number): Layer =>
    new PathLayer<SegmentEstimate>({
      id: `${part}-outline`,
      data: parts[part],
      getPath: drawnLine,
      getColor,
      getWidth,
      widthUnits: 'pixels',
      antialiasing: true,
    });
  const squares = (id: keyof Parts): Layer =>
    new SolidPolygonLayer<SegmentEstimate>({
      id,
      data: parts[id],
      getPolygon: drawnLine,
      getFillColor: colourOf,
      pickable: true,
      updateTriggers: { getFillColor: [colourOf] },
    });
  return [
    outline('thin', rgba(palette.soft, 0.55), 1.2),
    squares('thin'),
    outline('known', rgba(palette.soft), 1.4),
    outline('hot', rgba(palette.ink), 5),
    squares('known'),
  ];
}

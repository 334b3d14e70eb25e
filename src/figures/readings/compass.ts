import { line, text as textMark, type Markish, type PlotOptions } from '@observablehq/plot';
import { range } from 'd3';
import { RADIANS } from '../../core/geo';
import type { Look } from '../figure';
import { figureText as text } from './text';

const [EDGE, MOST_PIXELS] = [1.16, 480];

/** A bearing and a distance as x and y, with north up. */
export const polar = (degrees: number, radius: number): [number, number] => [
  radius * Math.sin(degrees * RADIANS),
  radius * Math.cos(degrees * RADIANS),
];

interface Dial {
  rings: { radius: number; label: string }[];
  /** The bearing along which the rings are labelled. */
  labelsAt: number;
  under?: Markish;
  over?: Markish;
}

/** A round chart of radius 1, with the four points of the compass. */
export function compassPlot(
  { rings, labelsAt, under, over }: Dial,
  { palette, t }: Look,
): (width: number) => PlotOptions {
  const faint = { curve: 'linear', stroke: palette.soft, strokeOpacity: 0.35, strokeWidth: 0.75 } as const;
  const marks = [
    under,
    rings.map(({ radius }) =>
      line(
        range(0, 361, 5).map((degrees) => polar(degrees, radius)),
        faint,
      ),
    ),
    [0, 90].map((degrees) => line([polar(degrees, -1), polar(degrees, 1)], faint)),
    over,
    textMark(
      rings.map(({ radius }) => polar(labelsAt, radius)),
      { text: rings.map(({ label }) => label), stroke: palette.paper, fill: palette.ink },
    ),
    textMark(
      range(0, 360, 90).map((degrees) => polar(degrees, 1.09)),
      { text: t(text.compass).split(' '), fill: palette.ink, fontWeight: 600 },
    ),
  ];
  return (width) => ({
    height: Math.min(width, MOST_PIXELS),
    marginLeft: 0,
    marginRight: 0,
    marginTop: 0,
    marginBottom: 0,
    projection: {
      type: 'reflect-y',
      domain: {
        type: 'MultiPoint',
        coordinates: [
          [-EDGE, -EDGE],
          [EDGE, EDGE],
        ],
      },
    },
    marks,
  });
}

import { plot as drawPlot, type Plot } from '@observablehq/plot';
import { max } from 'd3';
import type { Figure } from './figure';
import type { Palette } from './palette';

export type DrawnPlot = SVGSVGElement & Plot;

export const USUAL_HEIGHT = 180;
const [TICK_PIXELS, DIGIT_PIXELS] = [9, 6.5];

/** Plot does not measure its labels, and 25,000 needs more room than 25. */
function marginForFigures(svg: DrawnPlot): number {
  const labels =
    svg.scale('y')?.type === 'linear' ? svg.querySelectorAll('[aria-label="y-axis tick label"] text') : [];
  return max(labels, ({ textContent }) => TICK_PIXELS + DIGIT_PIXELS * textContent.length) ?? 0;
}

/** Without a page, give a `document` to make the elements in. */
export function drawFigure(
  plot: Figure['plot'],
  width: number,
  palette: Palette,
  document?: Document,
): DrawnPlot {
  const style = {
    fontFamily: 'inherit',
    fontSize: 'max(11px, 0.62rem)',
    color: palette.soft,
    overflow: 'visible',
  };
  const own = typeof plot === 'function' ? plot(width) : plot;
  const options = {
    height: USUAL_HEIGHT,
    marginLeft: 36,
    marginRight: 10,
    marginTop: 12,
    style,
    ...own,
    width,
  };
  const draw = (marginLeft: number): DrawnPlot =>
    drawPlot({ ...options, marginLeft, figure: false, document }) as DrawnPlot;
  let svg = draw(options.marginLeft);
  const needed = marginForFigures(svg);
  if (needed > options.marginLeft) svg = draw(needed);
  svg.style.setProperty('--plot-background', palette.paper);
  return svg;
}

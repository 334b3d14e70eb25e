import { create } from 'd3';
import type { Palette } from './colours';
import type { KeyItem } from './legend';

interface DrawnFigure {
  plot: SVGSVGElement;
  title: string;
  subtitle?: string;
  /** Where it is from. */
  caption: string;
  keyItems: readonly KeyItem[];
  palette: Palette;
}

const MARGIN = 16;
const LINE = 18;
const PNG_SCALE = 3;

function widthOf(text: string, font: string): number {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = font;
  return context.measureText(text).width;
}

/** Breaks text into lines no wider than `width`, at the places where its language allows. */
function wrapText(text: string, width: number, font: string): string[] {
  const lines = [''];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(
    text,
  )) {
    if (isWordLike && lines.at(-1) && widthOf(lines.at(-1) + segment, font) > width) lines.push('');
    lines[lines.length - 1] += segment;
  }
  return lines.filter(Boolean);
}

/** Each shape of a key as a stroke from its left end, as the page's style sheet draws it. */
const SWATCHES: Record<NonNullable<KeyItem['shape']>, Record<string, string | number>> = {
  line: { d: 'h14', 'stroke-width': 3 },
  dash: { d: 'h15', 'stroke-width': 3, 'stroke-dasharray': 3 },
  area: { d: 'h14', 'stroke-width': 10 },
  dot: { d: 'm8 0h0', 'stroke-width': 10, 'stroke-linecap': 'round' },
  ring: { d: 'm4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0', 'stroke-width': 2 },
};
const [SWATCH, KEY_GAP] = [19, 12];

/** The chart as a file that stands alone, with its title, key and source. Words go in as text nodes, never as markup. */
export function figureSvg({ plot, title, subtitle = '', caption, keyItems, palette }: DrawnFigure): Blob {
  const { width, height } = plot.viewBox.baseVal;
  // The app's own face is not in the file, so words are measured in one that every viewer has.
  const family = 'Helvetica, Arial, sans-serif';
  const svg = create('svg:svg').attr('font-family', family).attr('font-size', 12).attr('color', palette.ink);
  svg.append('rect').attr('width', '100%').attr('height', '100%').attr('fill', palette.paper);

  let y = MARGIN;
  const write = (text: string, weight: number, size: number, colour: string, indent = 0): void => {
    for (const line of wrapText(text, width - indent, `${weight} ${size}px ${family}`)) {
      y += LINE;
      const words = svg
        .append('text')
        .attr('x', MARGIN + indent)
        .attr('y', y - 5);
      words.attr('font-size', size).attr('font-weight', weight).attr('fill', colour).text(line);
    }
  };
  write(title, 700, 14, palette.ink);
  write(subtitle, 400, 12, palette.soft);
  let x = Infinity;
  for (const { label, colour, shape = 'line' } of keyItems) {
    const taken = SWATCH + widthOf(label, `12px ${family}`);
    if (x + taken >= width) x = 0;
    else y -= LINE;
    const { d, ...stroke } = SWATCHES[shape];
    const swatch = svg.append('path').attr('fill', 'none').attr('stroke', colour);
    for (const [name, value] of Object.entries(stroke)) swatch.attr(name, value);
    swatch.attr('d', `M${MARGIN + x} ${y + LINE / 2}${d}`);
    write(label, 400, 12, palette.ink, x + SWATCH);
    x += taken + KEY_GAP;
  }
  svg
    .append(() => plot.cloneNode(true) as SVGSVGElement)
    .attr('x', MARGIN)
    .attr('y', y + 4);
  y += height + 10;
  write(caption, 400, 11, palette.soft);
  svg.attr('width', width + 2 * MARGIN).attr('height', y + MARGIN);
  return new Blob([new XMLSerializer().serializeToString(svg.node()!)], { type: 'image/svg+xml' });
}

export async function svgToPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

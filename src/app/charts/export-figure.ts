import { create } from 'd3';
import type { Palette } from './colours';
import type { KeyItem } from './legend';

export interface Figure {
  plot: SVGSVGElement;
  title: string;
  subtitle: string;
  keyItems: readonly KeyItem[];
  palette: Palette;
}

const MARGIN = 16;
const LINE = 18;
const PNG_SCALE = 3;

/** Breaks text into lines no wider than `width`, at the places where its language allows. */
function wrapText(text: string, width: number, font: string): string[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = font;
  const lines = [''];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(
    text,
  )) {
    if (isWordLike && lines.at(-1) && context.measureText(lines.at(-1) + segment).width > width)
      lines.push('');
    lines[lines.length - 1] += segment;
  }
  return lines.filter(Boolean);
}

/** The chart as a file that stands alone, with its title and key. Words go in as text nodes, never as markup. */
export function figureSvg({ plot, title, subtitle, keyItems, palette }: Figure): Blob {
  const { width, height } = plot.viewBox.baseVal;
  const family = getComputedStyle(document.body).fontFamily;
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
  for (const { label, colour } of keyItems) {
    svg
      .append('circle')
      .attr('cx', MARGIN + 5)
      .attr('cy', y + 9)
      .attr('r', 5)
      .attr('fill', colour);
    write(label, 400, 12, palette.ink, 16);
  }
  svg
    .append(() => plot.cloneNode(true) as SVGSVGElement)
    .attr('x', MARGIN)
    .attr('y', y + 4);
  svg.attr('width', width + 2 * MARGIN).attr('height', y + 4 + height + MARGIN);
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

import type { PlotOptions } from '@observablehq/plot';
import { ticks } from 'd3';
import type { ChartTable } from '../analysis';
import { note, say, type Language, type Message, type Note, type Params, type Words } from '../core/messages';
import { createFormat, type Format } from './format';
import type { Palette } from './palette';
import type { ColourScale } from './scales';

export interface KeyItem {
  label: string;
  colour: string;
  shape?: 'line' | 'dash' | 'dot' | 'ring' | 'area';
}

/** A chart before it is drawn, whether on the page, into a file or in a report. */
export interface Figure {
  /** The stem of exported files' names. */
  name: string;
  title: string;
  /** The unit, and how to read it. */
  subtitle?: string;
  /** Leave out `width`, titles and Plot's own legends. */
  plot: PlotOptions | ((width: number) => PlotOptions);
  keyItems?: readonly KeyItem[];
  /** The same numbers, for the table alternative and the CSV. */
  table: () => ChartTable;
}

/** The reader's language, clock and colours. */
export interface Look {
  language: Language;
  zone: string;
  palette: Palette;
  format: Format;
  t: (words: Words | Note, params?: Params) => string;
}

export function lookOf(language: Language, zone: string, palette: Palette): Look {
  const t: Look['t'] = (words, params) =>
    say(params ? note(words as Message, params) : (words as Note), language);
  return { language, zone, palette, format: createFormat(language, zone), t };
}

/** A colour scale as a few steps, for a chart's key, which its exports carry too. */
export function rampItems(scale: ColourScale): KeyItem[] {
  const [low, high] = scale.domain();
  return ticks(low, high, 5).map((mark) => ({
    label: mark.toLocaleString('en', { maximumSignificantDigits: 6 }) + (mark === high ? '+' : ''),
    colour: scale(mark),
    shape: 'area',
  }));
}

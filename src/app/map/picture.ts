import { create } from 'd3';
import type { Map as MapLibreMap } from 'maplibre-gl';
import { domToBlob } from 'modern-screenshot';
import { stillOf } from './still';

/** What a picture says of itself, under the view's own headline. */
export interface Caption {
  source: string;
  north: string;
}

/** As much of the map round its clear part as the panels leave free. */
const BLEED_PIXELS = 8;

const PANEL = '.panel-content:not([hidden])';

function copiesOf(selector: string): HTMLElement[] {
  return [...document.querySelectorAll(selector)].map((original) => {
    const copy = original.cloneNode(true) as HTMLElement;
    for (const control of copy.querySelectorAll('[data-not-pictured]')) control.remove();
    return copy;
  });
}

const wordsOf = (selector: string): string => document.querySelector(selector)?.textContent ?? '';

/** The part of the map that is in sight as a PNG, with the view's headline, the legend, a scale and the credits. */
export async function pictureOfMap(map: MapLibreMap, { source, north }: Caption): Promise<Blob> {
  const whole = map.getContainer().getBoundingClientRect();
  const clear = document.querySelector('.map-clear')!.getBoundingClientRect();
  const figure = create('div').attr('class', 'map-picture').attr('inert', '');
  figure.style('width', `${clear.width + 2 * BLEED_PIXELS}px`);

  const header = figure.append('header');
  header
    .append('h2')
    .attr('class', 'headline')
    .text(wordsOf(`${PANEL} .lede h2`));
  header
    .append('p')
    .attr('class', 'soft')
    .text(wordsOf(`${PANEL} .lede p`));

  const frame = figure.append('div').attr('class', 'map-picture-frame');
  frame.style('height', `${clear.height + 2 * BLEED_PIXELS}px`);
  const ground = frame.append('div');
  ground.style('left', `${whole.left - clear.left + BLEED_PIXELS}px`);
  ground.style('top', `${whole.top - clear.top + BLEED_PIXELS}px`);
  ground.node()!.append(stillOf(map), ...copiesOf('.map .maplibregl-marker'));

  const footer = figure.append('footer');
  const legend = footer.append('div').attr('class', 'map-picture-legend');
  legend.node()!.append(...copiesOf('.map-legend > :not([data-not-pictured])'));
  const credits = footer.append('div').attr('class', 'map-picture-credits');
  const bearings = credits.append('div');
  const scale = document.querySelector<HTMLElement>('.map .maplibregl-ctrl-scale')!;
  bearings
    .append('span')
    .attr('class', 'map-picture-scale')
    .style('width', scale.style.width)
    .text(scale.textContent);
  bearings.append('span').style('rotate', `${-map.getBearing()}deg`).text('↑');
  bearings.append('span').text(north);
  credits.append('p').text(wordsOf(`${PANEL} [data-picture-caption]`) || source);
  credits.append('p').text(wordsOf('.map .maplibregl-ctrl-attrib-inner'));

  document.body.append(figure.node()!);
  try {
    return await domToBlob(figure.node()!, {
      scale: Math.max(2, devicePixelRatio),
      style: { zIndex: 'auto' },
    });
  } finally {
    figure.remove();
  }
}

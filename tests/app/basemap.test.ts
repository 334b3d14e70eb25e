import { featureFilter, validateStyleMin } from '@maplibre/maplibre-gl-style-spec';
import { expect, test } from 'vitest';
import { linesStyle, plainStyle, sketchStyle, tileStyle } from '../../src/app/basemap/style';
import { tokyoBasemap } from '../../src/demo/tokyo/basemap';

const sketch = tokyoBasemap();
const LIGHT_ENGLISH = { theme: 'light', language: 'en' };

/** The features that a layer of the style draws at a zoom. */
function drawn(style, id, zoom) {
  const { filter } = featureFilter(style.layers.find((layer) => layer.id === id).filter, 'filter');
  const { features } = style.sources.basemap.data;
  return features
    .filter(({ geometry, properties }) => filter({ zoom }, { type: geometry.type, properties }))
    .map(({ properties }) => properties);
}

test.each([LIGHT_ENGLISH, { theme: 'dark', language: 'ja' }])(
  'every style is valid and fetches no fonts or icons: $theme, $language',
  (look) => {
    const styles = [
      sketchStyle(sketch, look),
      tileStyle({ type: 'vector', tiles: ['streets://{z}/{x}/{y}'] }, look),
      linesStyle([], look),
      plainStyle({ lat: -33.9, lon: 179.9 }, look),
    ];
    for (const style of styles) {
      expect(validateStyleMin(style)).toEqual([]);
      expect(Object.keys(style)).toEqual(['version', 'sources', 'layers']);
    }
  },
);

test('the sketch says that it is one, and names what people know Tokyo by', () => {
  const style = sketchStyle(sketch, LIGHT_ENGLISH);
  expect(style.sources.basemap.attribution).toContain('Sketch');
  const names = ['street-names', 'river-names', 'water-names', 'sight-names', 'district-names'].flatMap(
    (id) => drawn(style, id, 11).map((properties) => properties['name:ja']),
  );
  expect(names).toEqual(
    expect.arrayContaining(['東京湾', '隅田川', '神田川', '皇居', '山手線', '中央線', '新宿', '浅草']),
  );
  expect(sketch.features.flatMap(({ geometry }) => geometry.coordinates.flat(2)).every(Number.isFinite)).toBe(
    true,
  );
});

test('bare ground shows one grid at a time, labelled by hemisphere', () => {
  const style = plainStyle({ lat: -33.9, lon: 18.4 }, LIGHT_ENGLISH);
  const names = (zoom) => drawn(style, 'graticule', zoom).map(({ name }) => name);
  expect(names(13)).toEqual(expect.arrayContaining(['33.91°S', '18.42°E']));
  expect(names(10)).toContain('33.9°S');
  expect(names(10)).not.toContain('33.91°S');
});

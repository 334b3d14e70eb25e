import { nice, quantile } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { ErrorSpot } from '../../air/evaluation/pictures';
import type { Split } from '../../air/evaluation/split';
import { boundsOf } from '../../core/geo';
import { AIR_LABELS, UNITS } from '../../core/measures';
import { colourBy, differenceScale, usePalette } from '../charts/colours';
import { Key, Ramp } from '../charts/legend';
import { useFitMap } from '../map/camera';
import { collection, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../shell/slots';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../studies/current';
import { useFormat } from '../ui/format';
import { text } from './text';
import type { Results } from './use-evaluation';

/** Frames what is held out, and shows the stations that predict it. */
export function StudyFrame({ split, waiting }: { split?: Split; waiting: boolean }): ReactNode {
  const t = useText();
  const palette = usePalette();
  const { sites } = useStudy().stations;
  useFitMap(useMemo(() => split && boundsOf(split.lat, split.lon), [split]));
  const stations = useMemo(
    () => collection(sites.filter(({ lat }) => !Number.isNaN(lat)).map((site) => pointFeature(site))),
    [sites],
  );
  if (!stations.features.length || (split?.protocol === 'stations' && !waiting)) return null;
  const paint = {
    'circle-radius': 4,
    'circle-color': palette.paper,
    'circle-stroke-color': palette.ink,
    'circle-stroke-width': 2,
  };
  return (
    <>
      <MapLayer id="predict-stations" level="top" data={stations} layers={[{ type: 'circle', paint }]} />
      <MapLegend>
        <Key items={[{ label: t(text.station), colour: palette.ink, shape: 'ring' }]} />
      </MapLegend>
    </>
  );
}

export function ErrorMap({
  spots,
  chosen: { measure },
}: {
  spots: ErrorSpot[];
  chosen: Results['chosen'];
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const language = useLanguage();
  const { sites } = useStudy().stations;
  const data = useMemo(
    () => collection(spots.map((spot, index) => pointFeature(spot, { index, bias: spot.bias }))),
    [spots],
  );
  const scale = useMemo(
    () => differenceScale(nice(0, quantile(spots, 0.95, ({ bias }) => Math.abs(bias)) || 1, 4)[1]),
    [spots],
  );
  const radius = spots.length < 100 ? 9 : 5;
  const describe = (spot: ErrorSpot | undefined): ReactNode => {
    if (!spot) return null;
    const site = sites.find(({ id }) => id === spot.station);
    return (
      <>
        {site && <b>{(language === 'en' && site.englishName) || site.name}</b>}
        <p>
          {t(text.spot, {
            bias: format.air(measure, spot.bias),
            rmse: format.air(measure, spot.rmse),
            count: spot.count,
          })}
        </p>
      </>
    );
  };
  return (
    <>
      <MapLayer
        id="predict-errors"
        level="point"
        data={data}
        tooltip={({ index }) => describe(spots[index as number])}
        layers={[
          { type: 'circle', paint: { 'circle-radius': radius + 1, 'circle-color': palette.soft } },
          { type: 'circle', paint: { 'circle-radius': radius, 'circle-color': colourBy('bias', scale) } },
        ]}
      />
      <MapLegend>
        <Ramp title={t(text.mapTitle, { name: AIR_LABELS[measure] })} unit={UNITS[measure]} scale={scale} />
      </MapLegend>
    </>
  );
}

import { nice, quantile } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { ErrorSpot } from '../../air/evaluation/pictures';
import { AIR_LABELS, UNITS } from '../../core/measures';
import { colourBy, differenceScale, usePalette } from '../charts/colours';
import { Ramp } from '../charts/legend';
import { collection, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../shell/slots';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../studies/current';
import { useFormat } from '../ui/format';
import { text } from './text';
import type { Results } from './use-evaluation';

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

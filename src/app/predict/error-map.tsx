import { nice, quantile } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { AIR_LABELS, UNITS } from '../../core/measures';
import type { ErrorSpot } from '../../evaluation';
import { stationName } from '../../figures/names';
import { airScale, differenceScale } from '../../figures/scales';
import { usePalette } from '../charts/colours';
import { Ramp } from '../charts/legend';
import { colourBy } from '../charts/scales';
import { collection, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../ui/slots';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Segmented } from '../ui/fields';
import { useFormat } from '../ui/format';
import { fullName } from './names';
import { mapErrorParam } from './params';
import { predictText as text } from './text';
import type { Standings } from './use-evaluation';

export function ErrorMap({
  spots,
  chosen: { measure, entry },
}: {
  spots: ErrorSpot[];
  chosen: Standings['chosen'];
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const { sites } = useStudy().stations;
  const [figure, setFigure] = useParam(mapErrorParam);
  const data = useMemo(
    () =>
      collection(spots.map((spot, index) => pointFeature(spot, { index, bias: spot.bias, rmse: spot.rmse }))),
    [spots],
  );
  const scale = useMemo(() => {
    const reach = nice(0, quantile(spots, 0.95, (spot) => Math.abs(spot[figure])) || 1, 4)[1];
    return figure === 'bias' ? differenceScale(reach) : airScale([0, reach]);
  }, [spots, figure]);
  const unit = [UNITS[measure], figure === 'bias' && t(text.signed)].filter(Boolean).join(', ');
  const radius = spots.length < 150 ? 9 : 5;
  const describe = (spot: ErrorSpot | undefined): ReactNode => {
    if (!spot) return null;
    const site = sites.find(({ id }) => id === spot.station);
    return (
      <>
        {site && <b>{t(stationName(site))}</b>}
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
          { type: 'circle', paint: { 'circle-radius': radius, 'circle-color': colourBy(figure, scale) } },
        ]}
      />
      <MapLegend>
        <Segmented
          hideLabel
          label={t(text.mapShows)}
          value={figure}
          onChange={setFigure}
          options={[
            { value: 'bias', label: t(text.bias) },
            { value: 'rmse', label: 'RMSE' },
          ]}
        />
        <Ramp title={`${fullName(entry.id, t)} · ${AIR_LABELS[measure]}`} unit={unit} scale={scale} />
      </MapLegend>
    </>
  );
}

import { nice, quantile } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { boundsOf } from '../../../core/geo';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import type { HeldOutSurvey, SurveyMethod } from '../../../evaluation';
import { differenceScale } from '../../../figures/scales';
import { usePalette } from '../../charts/colours';
import { Ramp } from '../../charts/legend';
import { colourBy } from '../../charts/scales';
import { useFitMap } from '../../map/camera';
import { collection, pointFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { useText } from '../../state/preferences';
import { useFormat } from '../../ui/format';
import { MapLegend } from '../../ui/slots';
import { predictText } from '../text';
import { METHOD_NAMES, streetsText as text } from './text';

/** By how much a method missed each hidden value. */
export function MissMap({ heldOut, method }: { heldOut: HeldOutSurvey; method: SurveyMethod }): ReactNode {
  const [t, format, { soft }] = [useText(), useFormat(), usePalette()];
  const { pollutant, lat, lon, measured } = heldOut;
  const { value } = heldOut.guesses[method]!;
  const [data, scale] = useMemo(() => {
    const misses = Array.from(measured, (own, row) => value[row] - own);
    const points = misses.map((miss, row) => pointFeature({ lat: lat[row], lon: lon[row] }, { row, miss }));
    return [
      collection(points),
      differenceScale(nice(0, quantile(misses, 0.95, Math.abs) || 1, 4)[1]),
    ] as const;
  }, [lat, lon, measured, value]);
  useFitMap(useMemo(() => boundsOf(lat, lon), [lat, lon]));
  const paint = {
    'circle-radius': measured.length < 500 ? 6 : 3.5,
    'circle-color': colourBy('miss', scale),
    'circle-stroke-color': soft,
    'circle-stroke-width': 0.5,
  };
  return (
    <>
      <MapLayer
        id="predict-survey-misses"
        level="point"
        data={data}
        tooltip={({ row }) =>
          t(text.miss, {
            measured: format.air(pollutant, measured[row as number]),
            predicted: format.air(pollutant, value[row as number]),
          })
        }
        layers={[{ type: 'circle', paint }]}
      />
      <MapLegend>
        <Ramp
          title={`${t(METHOD_NAMES[method])} · ${AIR_LABELS[pollutant]}`}
          unit={`${UNITS[pollutant]}, ${t(predictText.signed)}`}
          scale={scale}
        />
      </MapLegend>
    </>
  );
}

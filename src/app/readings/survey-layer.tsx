import { range } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { AIR_LABELS, UNITS } from '../../core/measures';
import { pollutantsIn } from '../../core/pollutants';
import { surveyRows, surveyShape, type Survey } from '../../core/survey';
import { airScale, typicalDomain } from '../../figures/scales';
import { usePalette } from '../charts/colours';
import { Ramp } from '../charts/legend';
import { colourBy } from '../charts/scales';
import { useFitMap } from '../map/camera';
import { collection, lineFeature, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { measureParam } from '../state/selection';
import { useFormat } from '../ui/format';
import { MapLegend } from '../ui/slots';
import { boundsOfTable } from './extent';
import { readingsText as text } from './text';

/** A survey's values as they were measured. Long-term means differ little, so the scale is stretched over them. */
export function SurveyLayer({ survey }: { survey: Survey }): ReactNode {
  const [t, format, { soft }, [asked]] = [useText(), useFormat(), usePalette(), useParam(measureParam)];
  const pollutants = pollutantsIn(survey);
  const pollutant = pollutants.find((own) => own === asked) ?? pollutants[0];
  const [data, scale] = useMemo(() => {
    const values = survey.values[pollutant]!;
    const features = range(surveyRows(survey))
      .filter((row) => Number.isFinite(values[row]))
      .map((row) => {
        const [shape, properties] = [surveyShape(survey, row), { value: values[row] }];
        const [[lon, lat]] = shape;
        return shape.length > 1 ? lineFeature(shape, properties) : pointFeature({ lat, lon }, properties);
      });
    return [collection(features), airScale(typicalDomain(values))] as const;
  }, [survey, pollutant]);
  useFitMap(boundsOfTable(survey));
  const colour = colourBy('value', scale);
  return (
    <>
      <MapLayer
        id="survey"
        level="point"
        data={data}
        tooltip={({ value }) => format.air(pollutant, value as number)}
        layers={[
          { type: 'line', layout: { 'line-cap': 'round' }, paint: { 'line-color': colour, 'line-width': 3 } },
          {
            type: 'circle',
            filter: ['==', ['geometry-type'], 'Point'],
            paint: {
              'circle-radius': surveyRows(survey) < 500 ? 6 : 3.5,
              'circle-color': colour,
              'circle-stroke-color': soft,
              'circle-stroke-width': 0.5,
            },
          },
        ]}
      />
      <MapLegend>
        <Ramp
          title={t(text.longTerm, { pollutant: AIR_LABELS[pollutant] })}
          unit={UNITS[pollutant]}
          scale={scale}
        />
      </MapLegend>
    </>
  );
}

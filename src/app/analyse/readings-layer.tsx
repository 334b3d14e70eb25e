import { useMemo, type ReactNode } from 'react';
import type { ReadingMap } from '../../analysis';
import { rounded } from '../../core/csv';
import { columnScale } from '../../figures/scales';
import { usePalette } from '../charts/colours';
import { Ramp } from '../charts/legend';
import { useJob } from '../jobs/use-job';
import { DeckLayer } from '../map/deck-layer';
import { sightOf } from '../map/sight';
import { useViewport } from '../map/store';
import { useTilt } from '../map/tilt';
import { analysisWorker } from '../readings/worker';
import { choiceParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { Segmented } from '../ui/fields';
import { useFormat } from '../ui/format';
import { MapLegend } from '../ui/slots';
import type { Scope } from './question';
import { marksOf, TALLEST, valuesOf } from './readings/marks';
import { readingMapText as text } from './readings/text';

const LOOKS = ['dots', 'every', 'walls'] as const;
const lookParam = choiceParam('readings', LOOKS);

/** The selected readings on the map: pooled from afar, one by one from close, or standing as walls. */
export function ReadingsLayer({ scope, hexagons }: { scope: Scope; hexagons: boolean }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const viewport = useViewport();
  const { question, column } = scope;
  const [chosen, choose] = useParam(lookParam);
  const choosable = question.source === 'traces' && !hexagons;
  const look = hexagons ? 'hexagons' : choosable ? chosen : 'dots';
  useTilt(look === 'walls');
  const {
    data: drawn,
    asOf,
    error,
  } = useJob(analysisWorker, 'readingMap', viewport && { ...question, sight: sightOf(viewport), look }, {
    keepAcross: ['sight', 'look'],
  });
  const metresPerPixel = asOf?.sight?.metresPerPixel ?? 1;
  const shown = useMemo(() => {
    if (!drawn) return undefined;
    const values = valuesOf(drawn);
    const scale = columnScale(column.value, values);
    return { values, scale, layers: marksOf(drawn, scale, palette, metresPerPixel) };
  }, [drawn, column.value, palette, metresPerPixel]);
  if (error) throw error;
  if (!drawn || !shown || (!choosable && !shown.values.length)) return null;

  const { values, scale, layers } = shown;
  const amount = (value: number): string =>
    column.value === 'aqi' ? format.level('aqi', value) : `${format.amount(value)} ${column.unit}`;
  const [low, high] = scale.domain();
  return (
    <>
      {values.length > 0 && (
        <DeckLayer
          id="readings"
          level={drawn.kind === 'walls' ? 'point' : 'line'}
          layers={layers}
          tooltip={({ index }) => (
            <>
              <strong>{amount(values[index])}</strong>
              <Origin drawn={drawn} index={index} scope={scope} />
            </>
          )}
        />
      )}
      <MapLegend>
        <Ramp title={column.label} unit={column.unit} scale={scale} />
        <p className="legend-note">
          {drawn.kind === 'readings' && t(text.everyReading, { count: values.length })}
          {'grid' in drawn && t(text.cellSize, { metres: Math.round(Math.sqrt(3) * drawn.grid.radius) })}
          {drawn.kind === 'walls' && (
            <>
              {t(text.wallHeights, {
                metres: rounded(drawn.stepMetres, 0) || 1,
                most: amount(low + TALLEST * (high - low)),
              })}{' '}
              <span data-not-pictured>{t(text.turning)}</span>
            </>
          )}
        </p>
        {choosable && (
          <div data-not-pictured>
            <Segmented
              hideLabel
              label={t(text.look)}
              value={chosen}
              onChange={choose}
              options={LOOKS.map((value) => ({ value, label: t(text[value]) }))}
            />
          </div>
        )}
      </MapLegend>
    </>
  );
}

/** How many readings a mark stands for, and whose they are and when, where it is of one walk. */
function Origin({ drawn, index, scope }: { drawn: ReadingMap; index: number; scope: Scope }): ReactNode {
  const t = useText();
  const format = useFormat();
  if ('cells' in drawn) return t(text.meanOfReadings, { count: drawn.cells[index]?.count ?? 0 });
  const { traces, time } = scope.question.traces;
  const row = drawn.row[index];
  return (
    <>
      {drawn.kind === 'walls' && <p>{t(text.meanOfReadings, { count: drawn.count[index] })}</p>}
      <p>{`${format.date(time[row])} ${format.time(time[row])}`}</p>
      <p className="soft">{traces.find(({ end }) => row < end)?.id}</p>
    </>
  );
}

import { max, min, range, sum } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { boundsOfLine, type LonLat } from '../../../core/geo';
import { AIR_LABELS } from '../../../core/measures';
import { note } from '../../../core/messages';
import type { Trace, TraceTable } from '../../../core/readings';
import type { Sensor } from '../../../measurements';
import { useFitMap } from '../../map/camera';
import { Outline } from '../../readings/outline';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { measureParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { Section } from '../../ui/content';
import { Segmented, Select } from '../../ui/fields';
import { uiText } from '../../ui/text';
import { ItemHead } from '../item-head';
import { RemoveButton } from '../lists/row';
import { dataText } from '../text';
import { usePeriod } from '../use-summary';
import { Calibrate } from './calibrate';
import { removalOf } from './state';
import { sensorText as text } from './text';
import { TimeLag } from './time-lag';

const MOST_FIXES = 4000;
const MOST_SIDE_BY_SIDE = 5;

const rowsOf = (traces: Trace[]): number => sum(traces, ({ start, end }) => end - start);

function sampleOf({ lat, lon }: TraceTable, traces: Trace[]): LonLat[] {
  const stride = Math.ceil(rowsOf(traces) / MOST_FIXES);
  const rows = traces.flatMap(({ start, end }) => range(start, end, stride));
  return rows.filter((row) => !Number.isNaN(lat[row])).map((row) => [lon[row], lat[row]]);
}

export function SensorPage({ sensor }: { sensor: Sensor }): ReactNode {
  const t = useText();
  const { stations, traces: table, zone } = useStudy();
  const { id, traces, pollutants, lag } = sensor;
  const [measure, setMeasure] = useParam(measureParam);
  const pollutant = pollutants.find((own) => own === measure) ?? pollutants.at(0);
  const fixes = useMemo(() => sampleOf(table, traces), [table, traces]);
  useFitMap(boundsOfLine(fixes));
  const period = usePeriod(zone, {
    period: [min(traces, ({ start }) => table.time[start])!, max(traces, ({ end }) => table.time[end - 1])!],
  });
  const counts = [
    note(dataText.traceCount, { count: traces.length }),
    note(dataText.rowCount, { count: rowsOf(traces) }),
  ];
  const Picker = pollutants.length > MOST_SIDE_BY_SIDE ? Select : Segmented;
  return (
    <>
      <ItemHead back={t(text.all)} title={id} action={<RemoveButton name={id} edit={removalOf(sensor)} />}>
        {[period, ...counts.map((count) => t(count))].join(' · ')}
      </ItemHead>
      {pollutant && (
        <Section title={t(text.calibration)}>
          {pollutants.length > 1 && (
            <Picker
              hideLabel
              label={t(uiText.measure)}
              value={pollutant}
              onChange={setMeasure}
              options={pollutants.map((value) => ({ value, label: AIR_LABELS[value] }))}
            />
          )}
          <Calibrate key={pollutant} sensor={sensor} pollutant={pollutant} />
        </Section>
      )}
      <TimeLag key={lag} sensor={sensor} />
      <Outline sites={stations.sites} fixes={fixes} />
    </>
  );
}

import type { ComponentType, ReactNode } from 'react';
import { note } from '../../core/messages';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Headline } from '../ui/content';
import { Segmented } from '../ui/fields';
import { JobStatus } from '../ui/job-status';
import { ChangeList } from './changes/change-list';
import { Cleaning } from './cleaning/cleaning';
import { HeldMap } from './held-map';
import { ImportList } from './lists/import-list';
import { SensorList } from './lists/sensor-list';
import { HeldStations } from './lists/station-list';
import { SurveyList } from './lists/survey-list';
import { TraceList } from './lists/trace-list';
import { itemParam, openPart, partParam, PARTS, type Part } from './params';
import { SensorPage } from './sensors/sensor-page';
import { dataText as text } from './text';
import { TracePage } from './traces/trace-page';
import { usePeriod, useSummary } from './use-summary';

const PANELS: Record<Part, ComponentType> = {
  imports: ImportList,
  sensors: SensorList,
  traces: TraceList,
  stations: HeldStations,
  surveys: SurveyList,
  cleaning: Cleaning,
  changes: ChangeList,
};

/** What the open study holds, and the ways to add to it and clean it. */
export function Holdings(): ReactNode {
  const [t, { id, sensors, stations, traces, surveys, edits, zone }] = [useText(), useStudy()];
  const [[chosen], [item]] = [useParam(partParam), useParam(itemParam)];
  const summary = useSummary();
  const period = usePeriod(zone, summary.data);

  const sensor = chosen === 'sensors' && sensors.find((own) => own.id === item);
  if (sensor) return <SensorPage key={`${id} ${item}`} sensor={sensor} />;
  const trace = chosen === 'traces' && traces.traces.find((own) => own.id === item);
  if (trace) return <TracePage key={`${id} ${item}`} trace={trace} />;

  const counts = { sensors: sensors.length, traces: traces.traces.length, stations: stations.sites.length };
  const title = note(stations.modelled ? text.modelled : text.title, {
    ...counts,
    both: `${counts.traces > 0 && counts.stations > 0}`,
  });
  // The chosen part stays when its last thing is removed.
  const parts = PARTS.filter(
    (part) =>
      part === chosen || { ...counts, surveys: surveys.length, imports: 1, cleaning: 1, changes: 1 }[part],
  );
  const label = (part: Part): ReactNode => (
    <>
      {t(text[part])}
      {part === 'changes' && edits.length > 0 && <span className="badge">{edits.length}</span>}
    </>
  );
  const surveyed = summary.data?.counts.surveyValues;
  const Panel = PANELS[chosen];
  return (
    <>
      <Headline
        title={t(
          counts.traces + counts.stations
            ? title
            : surveyed
              ? note(text.surveyCount, { count: surveyed })
              : text.empty,
        )}
      >
        {period ? `${period} · ${zone}` : !surveyed && t(summary.data ? text.noReadings : text.counting)}
      </Headline>
      <div className="data-parts">
        <Segmented
          tabs
          label={t(text.parts)}
          value={chosen}
          onChange={openPart}
          options={parts.map((value) => ({ value, label: label(value) }))}
        />
      </div>
      <Panel key={id} />
      {!summary.running && <JobStatus job={summary} label={t(text.counting)} />}
      {chosen !== 'surveys' && (
        <HeldMap
          station={chosen === 'stations' ? stations.sites.find((site) => site.id === item) : undefined}
        />
      )}
    </>
  );
}

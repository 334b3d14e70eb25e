import { range } from 'd3';
import { Download, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AreaTool } from '../map/area-tool';
import { readingsText } from '../readings/text';
import { analysisWorker } from '../readings/worker';
import { setParam } from '../state/params';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { download, studyIsSimulated } from '../ui/download';
import { Segmented, Select } from '../ui/fields';
import { Menu } from '../ui/menu';
import { uiText } from '../ui/text';
import { toastFailure } from '../ui/toast';
import { DayRange, useStudyDays } from './day-range';
import {
  areaParam,
  columnParam,
  daysParam,
  groupParam,
  hoursParam,
  personParam,
  sourceParam,
  type Scope,
} from './question';
import { analyseText as text } from './text';

const ALL = '';

const clock = (hour: number, minutes: string): string => `${String(hour).padStart(2, '0')}:${minutes}`;

function clearFilters(): void {
  setParam(daysParam, undefined);
  setParam(hoursParam, undefined);
  setParam(groupParam, undefined);
  setParam(personParam, undefined);
  setParam(areaParam, undefined);
}

interface FiltersProps {
  scope: Scope;
  withMap: boolean;
  /** More buttons. */
  children?: ReactNode;
}

/** Chooses the readings that every chart is about, and exports them. */
export function Filters({ scope, withMap, children }: FiltersProps): ReactNode {
  const t = useText();
  const { question, column, columns } = scope;
  const count = Object.values(question.filter).filter(Boolean).length;
  const [open, setOpen] = useState(false);
  const both =
    Object.keys(question.stations.values).length > 0 && Object.keys(question.traces.values).length > 0;
  const save = (kind: 'csv' | 'geojson'): void => {
    analysisWorker
      .run('export', { ...question, kind, simulated: studyIsSimulated() })
      .then((file) => download(`selection.${kind}`, file), toastFailure);
  };
  return (
    <div className="stack setup">
      <div className="columns">
        <Select
          hideLabel
          label={t(readingsText.column)}
          value={column.value}
          options={columns}
          onChange={(name) => setParam(columnParam, name)}
        />
        {both && (
          <Segmented
            hideLabel
            label={t(text.source)}
            value={question.source}
            onChange={(source) => setParam(sourceParam, source)}
            options={(['traces', 'stations'] as const).map((value) => ({ value, label: t(text[value]) }))}
          />
        )}
      </div>
      <div className="row">
        <Button
          icon={SlidersHorizontal}
          aria-expanded={open}
          aria-pressed={open || count > 0}
          onClick={() => setOpen(!open)}
        >
          {t(text.filters, { count })}
        </Button>
        {withMap && (
          <AreaTool
            label={t(text.drawArea)}
            ring={question.filter.area}
            onChange={(ring) => setParam(areaParam, ring)}
          />
        )}
        <Menu
          icon={Download}
          label={t(uiText.export)}
          actions={[
            { label: t(text.selectionAs, { kind: 'CSV' }), run: () => save('csv') },
            { label: t(text.selectionAs, { kind: 'GeoJSON' }), run: () => save('geojson') },
          ]}
        />
        {count > 0 && (
          <Button look="quiet" onClick={clearFilters}>
            {t(text.clear)}
          </Button>
        )}
        {children}
      </div>
      {open && <FilterFields scope={scope} />}
    </div>
  );
}

function FilterFields({ scope: { question, subject, people } }: { scope: Scope }): ReactNode {
  const t = useText();
  const { groups, groupNoun } = subject;
  const whole = useStudyDays();
  const { days = whole, hours = [0, 23], group = ALL, person = ALL } = question.filter;
  const all = { value: ALL, label: t(text.all) };
  return (
    <>
      <DayRange
        days={days}
        onChange={(chosen) => setParam(daysParam, chosen.join() === whole.join() ? undefined : chosen)}
      />
      <div className="columns">
        {[text.fromHour, text.toHour].map((label, end) => (
          <Select
            key={label.code}
            label={t(label)}
            value={String(hours[end])}
            options={range(24).map((hour) => ({
              value: String(hour),
              label: clock(hour, end ? '59' : '00'),
            }))}
            onChange={(hour) => {
              const chosen = hours.with(end, Number(hour));
              setParam(hoursParam, chosen.join() === '0,23' ? undefined : chosen);
            }}
          />
        ))}
      </div>
      <div className="columns">
        <Select
          label={t(groupNoun)}
          value={group}
          options={[all, ...Array.from(groups, ([value, name]) => ({ value, label: t(name) }))]}
          onChange={(id) => setParam(groupParam, id || undefined)}
        />
        {people.length > 1 && (
          <Select
            label={t(text.person)}
            value={person}
            options={[all, ...people.map((value) => ({ value, label: value }))]}
            onChange={(id) => setParam(personParam, id || undefined)}
          />
        )}
      </div>
    </>
  );
}

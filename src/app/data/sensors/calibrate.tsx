import { useState, type ReactNode } from 'react';
import type { Calibration } from '../../../core/measurements';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import { note } from '../../../core/messages';
import type { Pollutant } from '../../../core/pollutants';
import { hasValue } from '../../../core/rows';
import { stationName } from '../../../figures/names';
import { calibrationNote, type Sensor } from '../../../measurements';
import { useJob } from '../../jobs/use-job';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Select } from '../../ui/fields';
import { JobStatus } from '../../ui/job-status';
import { record, undo } from '../changes/record';
import { FigureField } from '../figure-field';
import { besideParam, methodParam } from '../params';
import { importWorker } from '../worker';
import { FitCharts } from './fit-charts';
import { FitFigures, OfferCard } from './offer';
import { calibratedBy } from './state';
import { sensorText as text } from './text';

interface Subject {
  sensor: Sensor;
  pollutant: Pollutant;
}

function Status({ sensor, pollutant }: Subject): ReactNode {
  const [t, { edits }] = [useText(), useStudy()];
  const [applied, name] = [sensor.calibrations[pollutant], { pollutant: AIR_LABELS[pollutant] }];
  if (!applied)
    return <p>{t(note(calibratedBy(sensor, pollutant) ? text.cameCalibrated : text.isRaw, name))}</p>;
  const own = edits.filter(
    (edit) => edit.kind === 'calibrate' && edit.sensor === sensor.id && edit.pollutant === pollutant,
  );
  return (
    <div className="calibrated">
      <Callout tone="good" actions={<Button onClick={() => undo(own)}>{t(text.uncalibrate)}</Button>}>
        {t(note(text.isCalibrated, { ...name, how: calibrationNote(applied, pollutant) }))}
      </Callout>
    </div>
  );
}

/** Where a sensor logged no position and the study has several stations, only the analyst knows where it stood. */
function StationBeside({ sensor }: { sensor: Sensor }): ReactNode {
  const [t, { stations, traces }] = [useText(), useStudy()];
  const [station = '', setStation] = useParam(besideParam);
  if (stations.sites.length < 2 || sensor.traces.every((trace) => hasValue(traces.lat, trace))) return null;
  const sites = stations.sites.map((site) => ({ value: site.id, label: t(stationName(site)) }));
  return (
    <div className="setup">
      <Select
        label={t(text.beside)}
        value={station}
        onChange={(id) => setStation(id || undefined)}
        options={[{ value: '', label: t(text.unknown) }, ...sites]}
      />
    </div>
  );
}

const equationKey = ({ fit: _fit, ...equation }: Calibration): string =>
  JSON.stringify(Object.entries(equation).toSorted(([a], [b]) => a.localeCompare(b)));

const FEWEST_CHARTED_HOURS = 3;

const UNCHANGED: Calibration = { method: 'factor', slope: 1, intercept: 0, covariates: [] };

/** The ways to calibrate one pollutant of a sensor, and what the chosen one would do. */
export function Calibrate({ sensor, pollutant }: Subject): ReactNode {
  const [t, { imports, edits, zone }] = [useText(), useStudy()];
  const [[station], [method, setMethod]] = [useParam(besideParam), useParam(methodParam)];
  const applied = sensor.calibrations[pollutant];
  const [{ slope, intercept }, setFactor] = useState(applied?.method === 'factor' ? applied : UNCHANGED);
  const sound = slope > 0 && Number.isFinite(slope);
  const typed = { slope: sound ? slope : 1, intercept: intercept || 0 };
  const job = useJob(
    importWorker,
    'calibrationOffers',
    { imports, edits, zone, sensor: sensor.id, pollutant, station, typed },
    { keepAcross: ['edits', 'typed'] },
  );
  const offers = job.data ?? [];
  const by = (name?: string): (typeof offers)[number] | undefined =>
    offers.find(({ calibration }) => calibration.method === name);
  // The published correction is for one make of sensor, which only the analyst can vouch for.
  const offer =
    by(method) ?? by(applied?.method) ?? offers.find(({ calibration }) => calibration.method !== 'published');
  const inUse = (calibration: Calibration): boolean =>
    equationKey(calibration) === equationKey(applied ?? UNCHANGED);
  const isTyped = offer?.calibration.method === 'factor';
  const name = { pollutant: AIR_LABELS[pollutant] };
  return (
    <>
      <Status sensor={sensor} pollutant={pollutant} />
      <StationBeside sensor={sensor} />
      <JobStatus job={job} label={t(text.fitting)} />
      {offer && (
        <>
          {!by('colocation') && !by('passes') && <Callout>{t(note(text.noReference, name))}</Callout>}
          <fieldset className="field offers setup" aria-label={t(text.method)}>
            {offers.map((own) => (
              <OfferCard
                key={own.calibration.method}
                offer={own}
                inUse={!!applied && inUse(own.calibration)}
                selected={own === offer}
                onSelect={() => setMethod(own.calibration.method)}
              />
            ))}
          </fieldset>
          {isTyped && (
            <div className="columns">
              <FigureField
                label={t(text.slope)}
                value={slope}
                onChange={(value) => setFactor({ ...UNCHANGED, slope: value, intercept })}
              />
              <FigureField
                label={`${t(text.intercept)} (${UNITS[pollutant]})`}
                value={intercept}
                onChange={(value) => setFactor({ ...UNCHANGED, slope, intercept: value })}
              />
            </div>
          )}
          {isTyped && !sound && <Callout tone="warn">{t(text.badSlope)}</Callout>}
          <div className="stack setup">
            <FitFigures calibration={offer.calibration} pollutant={pollutant} />
            <div className="row">
              <Button
                look="primary"
                disabled={job.running || inUse(offer.calibration) || (isTyped && !sound)}
                onClick={() =>
                  record({ kind: 'calibrate', sensor: sensor.id, pollutant, calibration: offer.calibration })
                }
              >
                {t(note(text.apply, name))}
              </Button>
            </div>
          </div>
          {offer.hours.time.length >= FEWEST_CHARTED_HOURS && (
            <FitCharts hours={offer.hours} pollutant={pollutant} />
          )}
        </>
      )}
    </>
  );
}

import { AIR_LABELS } from '../core/measures';
import { note, type Note } from '../core/messages';
import type { Pollutant } from '../core/pollutants';
import type { AirData } from './data';
import type { AirModel } from './fit';
import { isCalibrated } from './learner/gains';
import { text } from './text';

/** A sensor this close to the stations needs no remark. */
const NOTABLE_GAIN = 1.2;
const MOST_NAMED = 5;

/** What a reader should know of how the sensors were used. */
export function sensorNotes(
  { asSensor, pollutants, learners, network }: AirModel,
  { traces }: AirData,
): Note[] {
  const listed = (message: Note, some: Pollutant[]): Note[] =>
    some.length ? [note(message, { pollutants: some.map((name) => AIR_LABELS[name]).join(', ') })] : [];
  if (asSensor)
    return listed(
      text.noSensors,
      pollutants.filter((name) => learners[name]!.from !== 'traces'),
    );
  const uncalibrated = (pollutant: Pollutant): Set<string | undefined> =>
    new Set(traces.traces.filter((trace) => !isCalibrated(trace, pollutant)).map(({ sensor }) => sensor));
  const untied = pollutants.filter((name) => network.pollutants[name]!.fromWalks && uncalibrated(name).size);
  const gains = pollutants.flatMap((pollutant) =>
    Array.from(untied.includes(pollutant) ? [] : (learners[pollutant]!.gains?.bySensor ?? []))
      .filter(
        ([sensor, gain]) => uncalibrated(pollutant).has(sensor) && Math.max(gain, 1 / gain) > NOTABLE_GAIN,
      )
      .map(([sensor, gain]) => note(text.gain, { sensor, gain, pollutant: AIR_LABELS[pollutant] })),
  );
  return [...listed(text.onSensorsScale, untied), ...gains.slice(0, MOST_NAMED)];
}

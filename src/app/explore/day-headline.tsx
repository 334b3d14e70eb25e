import { extent } from 'd3';
import type { ReactNode } from 'react';
import type { DayOverview, StationReading } from '../../analysis';
import { AIR_LABELS, type AirMeasure } from '../../core/measures';
import { ShownHour } from '../online/age';
import { readingsText } from '../readings/text';
import { useClock } from '../state/clock';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Headline } from '../ui/content';
import { useFormat } from '../ui/format';
import { exploreText as text } from './text';

interface DayHeadlineProps {
  day: DayOverview | undefined;
  readings: StationReading[];
  measure: AirMeasure;
}

/** Closer than this share, a personal sensor and a station cannot be told apart. */
const SAME_WITHIN = 0.05;

export function DayHeadline({ day, readings, measure }: DayHeadlineProps): ReactNode {
  const t = useText();
  const { modelled } = useStudy().stations;
  const format = useFormat();
  const [time] = useClock();
  const label = AIR_LABELS[measure];

  if (!day) return <Headline title={label}>{format.date(time)}</Headline>;
  if (!Number.isNaN(day.breathed)) {
    const excess = day.breathed / day.background - 1;
    const compared =
      Math.abs(excess) < SAME_WITHIN ? text.asStations : excess > 0 ? text.aboveStations : text.belowStations;
    const against =
      Number.isFinite(excess) &&
      t(compared, {
        share: format.percent(Math.abs(excess)),
        background: format.air(measure, day.background),
      });
    const walked = measure === 'aqi' ? text.metIndex : text.breathed;
    return (
      <Headline
        title={t(day.onFoot ? walked : readingsText.tracesAveraged, {
          label,
          level: format.air(measure, day.breathed),
        })}
      >
        {[format.date(time), against].filter(Boolean).join(' · ')}
      </Headline>
    );
  }
  const [low, high] = extent(readings, ({ value }) => value);
  const measured = readings.filter(({ value }) => !Number.isNaN(value)).length;
  const ofStations = measured === 1 ? text.stationLevel : text.stationRange;
  const title =
    low === undefined
      ? t(text.nothingMeasured, { label })
      : t(modelled ? text.modelRange : ofStations, {
          label,
          low: format.level(measure, low),
          high: format.air(measure, high),
        });
  return (
    <Headline title={title}>
      <ShownHour measure={measure} />
    </Headline>
  );
}

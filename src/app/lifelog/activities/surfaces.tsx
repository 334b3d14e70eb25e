import * as Plot from '@observablehq/plot';
import { cross, interpolateLab, pairs, scaleSequential } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { ACTIVITIES } from '../../../core/lifelog';
import { minutesOf, scoresOf, type LabelledStay, type Labelling } from '../../../lifelog';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { Ramp } from '../../charts/legend';
import { flagParam } from '../../state/param-kinds';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Switch } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { doingText } from '../text';
import { AXES, stepsAlong } from './axes';
import { activitiesText as text } from './text';

const forPlaceParam = flagParam('for-place');
const GRID = { width: 48, height: 32 };

const middlesOf = (edges: number[]): number[] => pairs(edges, (from, to) => (from + to) / 2);
const CELLS = cross(
  middlesOf(stepsAlong(AXES.duration, GRID.height)),
  middlesOf(stepsAlong(AXES.arrival, GRID.width)),
  (duration, arrival) => ({ arrival, duration }),
);

export function Surfaces({ life, chosen }: { life: Labelling; chosen?: LabelledStay }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [forPlace, setForPlace] = useParam(forPlaceParam);
  const model = forPlace ? life.model : life.byTime;
  const situation = chosen?.situation;
  const shade = useMemo(() => interpolateLab(palette.paper, palette.accent), [palette]);
  const scores = useMemo(() => {
    // A place's usual duration is not held fixed where it is only this stay's own.
    const alone = situation?.usualDuration === situation?.duration;
    return CELLS.map((cell) =>
      scoresOf(model, { ...situation, ...cell, ...(alone && { usualDuration: cell.duration }) }),
    );
  }, [model, situation]);
  const plots = useMemo(() => {
    const [[x1, x2], [y1, y2]] = [AXES.arrival.domain, AXES.duration.domain];
    const ring = situation ? [[situation.arrival, Math.max(y1, Math.min(y2, situation.duration))]] : [];
    return ACTIVITIES.map((_, output): Plot.PlotOptions => ({
      height: 150,
      marginLeft: 28,
      marginRight: 6,
      marginTop: 4,
      marginBottom: 22,
      x: AXES.arrival.scale,
      y: AXES.duration.scale,
      color: { domain: [0, 1], interpolate: shade },
      marks: [
        Plot.contour(
          scores.map((own) => own[output]),
          {
            ...GRID,
            x1,
            x2,
            y1,
            y2,
            fill: Plot.identity,
            thresholds: stepsAlong(AXES.returns, 10).slice(0, -1),
          },
        ),
        Plot.frame({ stroke: palette.rule }),
        Plot.dot(ring, { r: 5, stroke: palette.series[1], strokeWidth: 2.5 }),
      ],
    }));
  }, [scores, situation, shade, palette]);
  return (
    <>
      <Ramp title={t(text.surface)} unit="" scale={scaleSequential([0, 1], shade)} />
      <div className="surfaces">
        {ACTIVITIES.map((activity, output) => (
          <Chart
            key={activity}
            name={`surface-${activity}`}
            title={t(doingText[activity])}
            plot={plots[output]}
            table={() => ({
              header: ['arrival_hour', 'duration_min', 'score'],
              rows: CELLS.map(({ arrival, duration }, cell) => [
                arrival,
                rounded(minutesOf(duration), 1),
                rounded(scores[cell][output], 3),
              ]),
            })}
          />
        ))}
      </div>
      {chosen && <p className="soft">{t(text.ring, { time: format.dateTime(chosen.start) })}</p>}
      {life.model !== life.byTime && (
        <Switch
          label={t(text.forPlace)}
          hint={t(text.forPlaceHint)}
          value={forPlace}
          onChange={setForPlace}
        />
      )}
    </>
  );
}

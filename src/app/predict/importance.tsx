import { barX, ruleX, ruleY, type PlotOptions } from '@observablehq/plot';
import { max, min } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { DEFAULT_SETTINGS, INPUT_NAMES } from '../../air';
import { AIR_LABELS, pollutantsBehind, type AirMeasure } from '../../core/measures';
import {
  DEFAULT_RUN,
  importanceTable,
  omissionRuns,
  parseRun,
  takesInputs,
  type Importance,
} from '../../evaluation';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { useJob } from '../jobs/use-job';
import { useText } from '../state/preferences';
import { useFormat } from '../ui/format';
import { JobStatus } from '../ui/job-status';
import { fullName } from './names';
import { predictText as text } from './text';
import { useEntries } from './use-entries';
import type { Standings } from './use-evaluation';
import { scorer } from './workers';

/** The axis reaches at least this far, so that inputs that hardly matter look so. */
const LEAST_REACH = 0.02;

function ImportanceChart({
  inputs,
  id,
  measure,
}: {
  inputs: Importance[];
  id: string;
  measure: AirMeasure;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const plot = useMemo((): PlotOptions => {
    const name = ({ input }: Importance): string => t(INPUT_NAMES[input]);
    const used = inputs.filter(({ rise }) => rise !== 0);
    const values = [0, LEAST_REACH, ...used.flatMap(({ rise, range }) => [rise, ...range])];
    return {
      height: 44 + 26 * used.length,
      marginLeft: 136,
      marginRight: 16,
      x: {
        domain: [min(values), max(values)],
        nice: true,
        grid: true,
        label: null,
        ticks: 4,
        tickFormat: (rise: number) => format.percent(rise, 1),
      },
      y: { domain: used.map(name), label: null, tickSize: 0, padding: 0.3 },
      marks: [
        barX(used, { y: name, x: 'rise', fill: palette.series[0], fillOpacity: 0.8 }),
        ruleX([0]),
        ruleY(used, {
          y: name,
          x1: ({ range }) => range[0],
          x2: ({ range }) => range[1],
          stroke: palette.ink,
          strokeWidth: 1.5,
        }),
      ],
    };
  }, [inputs, palette, format, t]);
  const [first] = inputs;
  const unused = inputs
    .filter(({ rise }) => rise === 0)
    .map(({ input }) => t(INPUT_NAMES[input]).toLowerCase());
  return (
    <>
      <p>
        {first?.range[0] > 0
          ? t(text.mattersMost, { input: INPUT_NAMES[first.input], rise: first.rise })
          : t(text.noneMatters)}
      </p>
      <Chart
        name="input-importance"
        title={t(text.importance)}
        subtitle={`${fullName(id, t)} · ${AIR_LABELS[measure]}`}
        plot={plot}
        keyItems={[{ label: t(text.range), colour: palette.ink }]}
        table={() => importanceTable([[measure, inputs]])}
      />
      {unused.length > 0 && <p className="soft">{t(text.unused, { inputs: unused.join(', ') })}</p>}
      <p className="soft">{t(text.importanceMethod)}</p>
    </>
  );
}

/** Of the chosen model where it has inputs to leave out, and else of the default one. */
export function InputImportance({ results: { board, chosen } }: { results: Standings }): ReactNode {
  const t = useText();
  const { split, measure, scale } = chosen;
  const own = parseRun(chosen.entry.id)?.settings;
  const [settings, entry] =
    own && takesInputs(own) && own.inputs.length
      ? [own, chosen.entry]
      : [DEFAULT_SETTINGS, board.entries.find(({ id }) => id === DEFAULT_RUN)!];
  const training = useEntries(split, omissionRuns(settings), pollutantsBehind(measure));
  const omissions = training.data;
  const inputs = useJob(scorer, 'importance', omissions && { split, omissions, entry, measure, scale }, {
    cache: false,
  });
  return (
    <>
      <JobStatus job={omissions ? inputs : training} label={t(text.omitting)} />
      {inputs.data && <ImportanceChart inputs={inputs.data} id={entry.id} measure={measure} />}
    </>
  );
}

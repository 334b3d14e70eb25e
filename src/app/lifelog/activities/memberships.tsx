import * as Plot from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { ANFIS_INPUTS, membership, type ActivityModel, type AnfisInput, type Term } from '../../../lifelog';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { useText } from '../../state/preferences';
import { AXES, stepsAlong } from './axes';
import { inputText, termText, activitiesText as text } from './text';

interface Models {
  model: ActivityModel;
  start: ActivityModel;
}

function MembershipChart({ input, model, start }: Models & { input: AnfisInput }): ReactNode {
  const t = useText();
  const { series } = usePalette();
  const termsOf = ({ terms }: ActivityModel): ActivityModel['terms'] =>
    terms.filter((term) => term.input === input);
  const plot = useMemo((): Plot.PlotOptions => {
    const steps = stepsAlong(AXES[input], 96);
    const lines = ({ terms }: ActivityModel, look: Plot.LineOptions): Plot.Line[] =>
      terms
        .filter((term) => term.input === input)
        .map((term: Term, i) =>
          Plot.line(steps, {
            x: Plot.identity,
            y: (value: number) => membership(term, value),
            stroke: series[i],
            ...look,
          }),
        );
    return {
      height: 96,
      marginLeft: 20,
      marginBottom: 22,
      x: AXES[input].scale,
      y: { domain: [0, 1], ticks: [0, 1], tickFormat: 'd', label: null },
      marks: [lines(start, { strokeWidth: 1, strokeDasharray: '3 3' }), lines(model, { strokeWidth: 2 })],
    };
  }, [input, model, start, series]);
  const terms = termsOf(model);
  return (
    <Chart
      name={`membership-${input}`}
      title={t(inputText[input])}
      plot={plot}
      keyItems={terms.map(({ name }, i) => ({ label: t(termText[name]), colour: series[i] }))}
      table={() => ({
        header: [input, ...terms.map(({ name }) => name)],
        rows: stepsAlong(AXES[input], 24).map((value) => [
          rounded(AXES[input].shown(value), 2),
          ...terms.map((term) => rounded(membership(term, value), 3)),
        ]),
      })}
    />
  );
}

export function Memberships(models: Models): ReactNode {
  const t = useText();
  const used = ANFIS_INPUTS.filter((input) => models.model.terms.some((term) => term.input === input));
  return (
    <>
      <p className="soft">{t(text.membership)}</p>
      {used.map((input) => (
        <MembershipChart key={input} input={input} {...models} />
      ))}
    </>
  );
}

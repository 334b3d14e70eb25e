import * as Plot from '@observablehq/plot';
import { range } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { noiseBounds, noiseCeiling, noiseDensity, type Segmentation } from '../../../lifelog';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { useText } from '../../state/preferences';
import { useFormat } from '../../ui/format';
import { eventsText as text } from './text';

/** The eigenvalues span powers of ten, so each bin ends this many times higher than it starts. */
const BIN_RATIO = 1.3;

export function SpectrumChart({ segmentation }: { segmentation: Segmentation }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const { eigenvalues, law, deviating, largest } = segmentation;
  const plot = useMemo((): Plot.PlotOptions => {
    const ceiling = noiseCeiling(law);
    const [low, high] = noiseBounds(law);
    const least = Math.max(ceiling / 3000, Math.min(low, eigenvalues.at(-1)!));
    const binOf = (value: number): number => Math.ceil(Math.log(value / ceiling) / Math.log(BIN_RATIO));
    // A bin ends on the bound, so none holds both noise and pattern.
    const bins = range(binOf(least), binOf(Math.max(eigenvalues[0], high)) + 1).map((bin) => ({
      from: ceiling * BIN_RATIO ** (bin - 1),
      to: ceiling * BIN_RATIO ** bin,
      share: eigenvalues.filter((value) => binOf(value) === bin).length / eigenvalues.length,
      colour: bin > 0 ? palette.series[1] : palette.series[0],
    }));
    const from = Math.max(low, least);
    const curve = range(121).map((step) => from * (high / from) ** (step / 120));
    const shareAt = (value: number): number => noiseDensity(law, value) * value * Math.log(BIN_RATIO);
    return {
      height: 200,
      marginBottom: 34,
      x: { type: 'log', label: t(text.eigenvalue), labelArrow: false, ticks: 5, tickFormat: '~g' },
      y: { grid: true, label: null, ticks: 4, tickFormat: (share: number) => format.percent(share) },
      color: { type: 'identity' },
      marks: [
        Plot.rectY(bins, {
          x1: 'from',
          x2: 'to',
          y: 'share',
          fill: 'colour',
          insetLeft: 0.5,
          fillOpacity: 0.8,
        }),
        Plot.ruleX(
          [low, high].filter((bound) => bound >= least),
          { strokeDasharray: '3 3', stroke: palette.ink },
        ),
        Plot.line(curve, { x: Plot.identity, y: shareAt, stroke: palette.ink, strokeWidth: 2 }),
        Plot.ruleY([0]),
      ],
    };
  }, [eigenvalues, law, palette, t, format]);
  return (
    <Chart
      name="spectrum"
      title={t(text.spectrum)}
      subtitle={t(text.spectrumUnit, { largest: format.number(largest) })}
      plot={plot}
      keyItems={[
        { label: t(text.bulk), colour: palette.series[0], shape: 'area' },
        { label: t(text.deviating), colour: palette.series[1], shape: 'area' },
        { label: t(text.law), colour: palette.ink },
      ]}
      table={() => ({
        header: ['rank', 'eigenvalue', 'noise_density', 'deviating'],
        rows: eigenvalues.map((value, i) => [
          i + 1,
          rounded(value, 4),
          rounded(noiseDensity(law, value), 4),
          i < deviating,
        ]),
      })}
    />
  );
}

import { plot as drawPlot, type Plot, type PlotOptions } from '@observablehq/plot';
import { max } from 'd3';
import { Ellipsis } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useText } from '../state/preferences';
import { download, downloadCsv, studyIsSimulated } from '../ui/download';
import { Menu } from '../ui/menu';
import { uiText } from '../ui/text';
import { toastFailure } from '../ui/toast';
import { useWidth } from '../ui/use-width';
import { ChartTableView, type ChartTable } from './chart-table';
import './charts.css';
import { usePalette } from './colours';
import { figureSvg, svgToPng } from './export-figure';
import { ColourKey, type KeyItem } from './legend';
import { chartText } from './text';

export type DrawnPlot = SVGSVGElement & Plot;

interface ChartProps {
  /** The stem of exported files' names. */
  name: string;
  title: string;
  /** The unit, and how to read it. */
  subtitle?: string;
  /** Keep its identity (`useMemo`): a new object is drawn again. Leave out `width`, titles and Plot's own legends. */
  plot: PlotOptions;
  keyItems?: readonly KeyItem[];
  /** The same numbers, for the table alternative and the CSV. */
  table: () => ChartTable;
  /** Drawn over the plot, with its scales: a cursor or a brush that moves without redrawing it. */
  overlay?: (drawn: DrawnPlot) => ReactNode;
  children?: ReactNode;
}

const [TICK_PIXELS, DIGIT_PIXELS] = [9, 6.5];

/** Plot does not measure its labels, and 25,000 needs more room than 25. */
function marginForFigures(svg: DrawnPlot): number {
  const labels =
    svg.scale('y')?.type === 'linear' ? svg.querySelectorAll('[aria-label="y-axis tick label"] text') : [];
  return max(labels, ({ textContent }) => TICK_PIXELS + DIGIT_PIXELS * textContent.length) ?? 0;
}

/** Every chart: it fits its panel, can be read as a table, and exports as SVG, PNG and CSV. */
export function Chart({
  name,
  title,
  subtitle,
  plot,
  keyItems = [],
  table,
  overlay,
  children,
}: ChartProps): ReactNode {
  const t = useText();
  const palette = usePalette();
  const [figure, width] = useWidth<HTMLElement>();
  const [asTable, setAsTable] = useState(false);

  const drawn = useMemo(() => {
    if (!width) return undefined;
    const style = {
      fontFamily: 'inherit',
      fontSize: 'max(11px, 0.62rem)',
      color: palette.soft,
      overflow: 'visible',
    };
    const options = { height: 180, marginLeft: 36, marginRight: 10, marginTop: 12, style, ...plot, width };
    const draw = (marginLeft: number): DrawnPlot =>
      drawPlot({ ...options, marginLeft, figure: false }) as DrawnPlot;
    let svg = draw(options.marginLeft);
    const needed = marginForFigures(svg);
    if (needed > options.marginLeft) svg = draw(needed);
    svg.style.setProperty('--plot-background', palette.paper);
    // Screen readers get the table; the marks would only be noise to them.
    svg.ariaHidden = 'true';
    return svg;
  }, [plot, width, palette]);
  const holder = useCallback(
    (element: HTMLElement | null) => drawn && element?.replaceChildren(drawn),
    [drawn],
  );

  const asSvg = (): Blob => {
    const remarks = [subtitle, studyIsSimulated() && t(uiText.simulated)].filter(Boolean).join(' · ');
    return figureSvg({ plot: drawn!, title, subtitle: remarks, keyItems, palette });
  };
  const saveCsv = ({ header, rows }: ChartTable): void => downloadCsv(name, header, rows);
  const actions = [
    { label: t(asTable ? chartText.showChart : chartText.showTable), run: () => setAsTable(!asTable) },
    { label: t(chartText.saveAs, { kind: 'SVG' }), run: () => download(`${name}.svg`, asSvg()) },
    {
      label: t(chartText.saveAs, { kind: 'PNG' }),
      run: () => void svgToPng(asSvg()).then((png) => download(`${name}.png`, png), toastFailure),
    },
    { label: t(chartText.saveAs, { kind: 'CSV' }), run: () => saveCsv(table()) },
  ];

  return (
    <figure ref={figure} className="chart" aria-label={title}>
      <figcaption>
        <span>
          <b>{title}</b>
          {subtitle && <span className="soft">{subtitle}</span>}
        </span>
        <Menu iconOnly icon={Ellipsis} label={t(chartText.menu, { title })} actions={actions} />
      </figcaption>
      {asTable && <ChartTableView label={title} table={table()} />}
      <div hidden={asTable}>
        {keyItems.length > 0 && <ColourKey items={keyItems} />}
        <div className="chart-plot" style={{ minHeight: plot.height ?? 180 }}>
          <div ref={holder} />
          {drawn && overlay?.(drawn)}
        </div>
        {children}
      </div>
    </figure>
  );
}

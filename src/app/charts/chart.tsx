import { Ellipsis } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { drawFigure, USUAL_HEIGHT, type DrawnPlot } from '../../figures/draw';
import type { Figure } from '../../figures/figure';
import { useText } from '../state/preferences';
import { download, downloadCsv } from '../ui/download';
import { Menu } from '../ui/menu';
import { toastFailure } from '../ui/toast';
import { useWidth } from '../ui/use-width';
import { ChartTableView, type ChartTable } from './chart-table';
import './charts.css';
import { usePalette } from './colours';
import { figureSvg, svgToPng } from './export-figure';
import { useCaption } from './figure-notes';
import { ColourKey } from './legend';
import { chartText } from './text';

export type { DrawnPlot };

/** Keep the identity of `plot` (`useMemo`): a new one is drawn again. */
interface ChartProps extends Figure {
  /** What can be done with it on the screen. Exports leave it out. */
  hint?: string;
  /** Drawn over the plot, with its scales: a cursor or a brush that moves without redrawing it. */
  overlay?: (drawn: DrawnPlot) => ReactNode;
  children?: ReactNode;
}

/** Every chart: it fits its panel, can be read as a table, and exports as SVG, PNG and CSV. */
export function Chart({
  name,
  title,
  subtitle,
  hint,
  plot,
  keyItems = [],
  table,
  overlay,
  children,
}: ChartProps): ReactNode {
  const t = useText();
  const palette = usePalette();
  const caption = useCaption();
  const [figure, width] = useWidth<HTMLElement>();
  const [asTable, setAsTable] = useState(false);

  const drawn = useMemo(() => {
    if (!width) return undefined;
    const svg = drawFigure(plot, width, palette);
    // Screen readers get the table; the marks would only be noise to them.
    svg.ariaHidden = 'true';
    return svg;
  }, [plot, width, palette]);
  const holder = useCallback(
    (element: HTMLElement | null) => drawn && element?.replaceChildren(drawn),
    [drawn],
  );

  const asSvg = (): Blob =>
    figureSvg({ plot: drawn!, title, subtitle, keyItems, caption: caption(drawn!), palette });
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
        <div
          className="chart-plot"
          style={{
            minHeight: drawn
              ? undefined
              : ((typeof plot === 'object' ? plot.height : undefined) ?? USUAL_HEIGHT),
          }}
        >
          <div ref={holder} />
          {drawn && overlay?.(drawn)}
        </div>
        {hint && <p className="legend-note">{hint}</p>}
        {children}
      </div>
    </figure>
  );
}

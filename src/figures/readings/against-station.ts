import { dot, line } from '@observablehq/plot';
import { max } from 'd3';
import { againstStationTable, type AgainstStation } from '../../analysis';
import { withUnit } from '../column-name';
import type { Figure } from '../figure';
import type { Subject } from './subject';
import { figureText as text } from './text';

const MOST_DOTS = 1500;

/** The personal sensor against its nearest station. */
export function againstStationFigure(
  compared: AgainstStation,
  { column, zone, palette, t }: Subject,
): Figure | undefined {
  const { pairs } = compared;
  if (!pairs.length) return undefined;
  const stride = Math.ceil(pairs.length / MOST_DOTS);
  const shown = pairs.filter((_, index) => index % stride === 0);
  const top = max(shown, ({ personal, station }) => Math.max(personal, station))!;
  const axis = { domain: [0, top], grid: true, nice: true, ticks: 5, labelArrow: false };
  return {
    name: 'against-station',
    title: t(text.againstStation),
    subtitle: t(text.againstStationIs, { label: withUnit(column) }),
    plot: {
      height: 270,
      marginTop: 24,
      marginBottom: 36,
      x: { ...axis, label: t(text.nearestStation) },
      y: { ...axis, label: t(text.personalSensor) },
      marks: [
        line(
          [
            [0, 0],
            [top, top],
          ],
          { stroke: palette.soft, strokeDasharray: '3 3', strokeWidth: 1 },
        ),
        dot(shown, { x: 'station', y: 'personal', fill: palette.accent, fillOpacity: 0.4, r: 2.2 }),
      ],
    },
    table: () => againstStationTable(compared, zone),
  };
}

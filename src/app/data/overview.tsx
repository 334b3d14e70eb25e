import { useMemo, type ReactNode } from 'react';
import type { Observations } from '../../formats/study/assemble';
import type { StudySummary } from '../../formats/study/summary';
import { usePalette } from '../charts/colours';
import { Key } from '../charts/legend';
import { useFitMap } from '../map/camera';
import { collection, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../shell/slots';
import { useLanguage, useText } from '../state/preferences';
import { Stats } from '../ui/content';
import { LOCALES, useFormat } from '../ui/format';
import { dataText as text } from './text';

interface OverviewProps {
  observations: Observations;
  summary?: StudySummary;
}

/** The days that the readings span, in their own zone, which need not be the open study's. */
export function usePeriod(zone: string | undefined, summary: StudySummary | undefined): string {
  const language = useLanguage();
  if (!summary?.period) return '';
  const format = new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'medium', timeZone: zone });
  return format.formatRange(...summary.period);
}

/** How much there is, and on the map where it is. */
export function Overview({ observations: { stations, traces }, summary }: OverviewProps): ReactNode {
  const [t, format, palette] = [useText(), useFormat(), usePalette()];
  const [traceColour, stationColour] = palette.series;
  const sites = useMemo(
    () =>
      collection(
        stations.sites
          .filter(({ lat }) => !Number.isNaN(lat))
          .map((site) => pointFeature(site, { name: site.name })),
      ),
    [stations.sites],
  );
  const fixes = useMemo(
    () => ({ type: 'MultiPoint' as const, coordinates: summary?.fixes ?? [] }),
    [summary],
  );
  useFitMap(summary?.bounds);
  const keyed = [
    ...(sites.features.length
      ? [{ label: t(text.stations), colour: stationColour, shape: 'dot' as const }]
      : []),
    ...(fixes.coordinates.length
      ? [{ label: t(text.traces), colour: traceColour, shape: 'dot' as const }]
      : []),
  ];
  const stats = [
    { label: t(text.stations), count: stations.sites.length },
    { label: t(text.stationHours), count: stations.time.length },
    { label: t(text.traces), count: traces.traces.length },
    { label: t(text.traceRows), count: traces.time.length },
  ];
  return (
    <>
      <Stats
        stats={stats
          .filter(({ count }) => count)
          .map(({ label, count }) => ({ label, value: format.number(count) }))}
      />
      <MapLayer
        id="data-fixes"
        level="line"
        data={fixes}
        layers={[{ type: 'circle', paint: { 'circle-radius': 2.5, 'circle-color': traceColour } }]}
      />
      <MapLayer
        id="data-stations"
        level="point"
        data={sites}
        tooltip={({ name }) => name}
        layers={[
          {
            type: 'circle',
            paint: {
              'circle-radius': 5,
              'circle-color': stationColour,
              'circle-stroke-width': 1.5,
              'circle-stroke-color': palette.paper,
            },
          },
        ]}
      />
      {keyed.length > 0 && (
        <MapLegend>
          <Key items={keyed} />
        </MapLegend>
      )}
    </>
  );
}

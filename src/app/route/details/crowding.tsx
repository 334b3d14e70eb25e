import { useMemo, type ReactNode } from 'react';
import { airScale } from '../../../figures/scales';
import { NEAR_EQUAL, TRAVELLERS, type Route } from '../../../routing';
import type { StreetGraph } from '../../../streets';
import { usePalette } from '../../charts/colours';
import { Ramp } from '../../charts/legend';
import { colourBy } from '../../charts/scales';
import { useJob } from '../../jobs/use-job';
import { collection, lineFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { MapLegend } from '../../ui/slots';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { DataTable } from '../../ui/data-table';
import { Switch } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { spreadParam } from '../params';
import { routingWorker } from '../worker';
import { detailText as text } from './text';

const SCALE = airScale([0, TRAVELLERS]);

/** What spreading does for simulated travellers who all make this trip. */
export function Crowding({ graph, routes }: { graph: StreetGraph; routes: Route[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [spread, setSpread] = useParam(spreadParam);
  const { data: crowd } = useJob(routingWorker, 'crowd', { graph, routes }, { keepAcross: ['routes'] });
  const streets = useMemo(
    () => collection((crowd?.streets ?? []).map(({ line, travellers }) => lineFeature(line, { travellers }))),
    [crowd],
  );
  if (!crowd) return null;
  const ways = crowd.travellers.length;
  const rows = [
    [t(text.ways), format.number(1), format.number(ways)],
    [t(text.company), format.number(TRAVELLERS), format.number(crowd.company)],
    [t(text.shared), format.distance(routes[0].metres), format.distance(crowd.sharedMetres)],
    [
      t(text.extra),
      t(text.seconds, { seconds: 0 }),
      t(text.seconds, { seconds: Math.round(crowd.extraSeconds) }),
    ],
  ];
  const summary = ways > 1 ? text.spreadOver : spread ? text.noEquals : text.notSpread;
  return (
    <>
      <b>{t(summary, { count: TRAVELLERS, ways, fewer: 1 - crowd.company / TRAVELLERS })}</b>
      {ways > 1 && (
        <DataTable
          label={t(text.crowd)}
          rows={rows}
          columns={[text.measure, text.together, text.apart].map((header, i) => ({
            header: t(header),
            words: i === 0 || undefined,
            cell: (row: string[]) => row[i],
          }))}
        />
      )}
      <Switch
        label={t(text.spread)}
        hint={t(text.spreadHint, { within: NEAR_EQUAL })}
        value={spread}
        onChange={setSpread}
      />
      <MapLayer
        id="crowd"
        level="line"
        data={streets}
        layers={[3, 0].map((casing) => ({
          type: 'line',
          layout: { 'line-join': 'round', 'line-cap': 'round' },
          paint: {
            'line-color': casing ? palette.soft : colourBy('travellers', SCALE),
            'line-width': ['+', 2 + casing / 2, ['*', 7 / TRAVELLERS, ['get', 'travellers']]],
          },
        }))}
      />
      <MapLegend>
        <Ramp title={t(text.travellers)} unit={t(text.simulated)} scale={SCALE} />
      </MapLegend>
    </>
  );
}

import type { ReactNode } from 'react';
import { joinSentences } from '../../../core/messages';
import { excessPartOf, mapNotes, mapVerdict, segmentsText } from '../../../segments';
import { useJob } from '../../jobs/use-job';
import { analysisWorker } from '../../readings/worker';
import { useParam } from '../../state/params';
import { useLanguage, useText } from '../../state/preferences';
import { useStreetGraph } from '../../streets/use-street-graph';
import { Callout } from '../../ui/callout';
import { Disclosure } from '../../ui/content';
import { Segmented } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import type { Scope } from '../question';
import { Certainty } from './certainty';
import { ExportMenu } from './export-menu';
import { useFirstRows } from './first-rows';
import { HotSpots } from './hot-spots';
import { HighestPlaces } from './highest-places';
import { Needed, Ranking } from './ranking';
import { SegmentsLayer } from './segments-layer';
import { poolParam, shadeParam, type Shown } from './shown';
import './streets.css';
import { streetsText as text } from './text';

interface StreetsProps {
  scope: Scope;
  /** The worker has answered the quick questions, which would otherwise wait behind the map. */
  ready: boolean;
}

/** The selected readings street by street: the map, its hot spots, the ranking, and how sure they are. */
export function Streets({ scope: { question, column, columns }, ready }: StreetsProps): ReactNode {
  const t = useText();
  const [pool] = useParam(poolParam);
  const streets = useStreetGraph();
  const graph = pool === 'streets' ? streets.data : undefined;
  const waiting = !ready || (pool === 'streets' && streets.running);
  const job = useJob(analysisWorker, 'streetMap', waiting ? undefined : { ...question, graph }, {
    cache: false,
  });
  const pollutant = excessPartOf(column.value)?.pollutant;
  const mapped = columns.find(({ value }) => value === pollutant) ?? column;
  return (
    <>
      {pool === 'streets' && <JobStatus job={streets} label={t(text.matching)} />}
      <JobStatus job={job} label={t(text.matching)} />
      {job.data?.segments.length === 0 && <Callout>{t(segmentsText.nothingPlaced)}</Callout>}
      {!!job.data?.segments.length && <Findings map={job.data} column={mapped} />}
    </>
  );
}

function Findings({ map, column }: Shown): ReactNode {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const [shade, setShade] = useParam(shadeParam);
  const [pool, setPool] = useParam(poolParam);
  const amount = (value: number): string => `${format.amount(value)}\u00A0${column.unit}`.trim();
  const [spots, moreSpots] = useFirstRows(map.hotSpots);
  const streetless = map.cells && pool === 'streets';
  return (
    <>
      <section className="stack">
        <h3 className="street-verdict">{t(mapVerdict(map, amount))}</h3>
        <p className="soft">
          {joinSentences(
            mapNotes(map, amount).map((said) => t(said)),
            language,
          )}
        </p>
        <div className="street-controls">
          <Segmented
            hideLabel
            label={t(text.shade)}
            value={shade}
            onChange={setShade}
            options={[
              { value: 'excess', label: t(segmentsText.excess) },
              { value: 'value', label: t(segmentsText.typical) },
            ]}
          />
          {!streetless && (
            <Segmented
              hideLabel
              label={t(text.pool)}
              value={pool}
              onChange={setPool}
              options={[
                { value: 'streets', label: t(text.byStreet) },
                { value: 'cells', label: t(text.byCell) },
              ]}
            />
          )}
          <ExportMenu map={map} column={column} />
        </div>
      </section>
      <HotSpots map={map} column={column} spots={spots}>
        {moreSpots}
      </HotSpots>
      {map.highest.length > 0 && <HighestPlaces map={map} column={column} />}
      {streetless && <Callout>{t(text.noStreets)}</Callout>}
      {map.streets.length > 0 && <Ranking map={map} column={column} />}
      <Certainty map={map} column={column} />
      {map.needed.length > 0 && <Needed map={map} column={column} />}
      <Disclosure title={t(text.howMade)}>
        <p className="soft">{t(segmentsText.method)}</p>
      </Disclosure>
      <SegmentsLayer map={map} column={column} spots={spots} />
    </>
  );
}

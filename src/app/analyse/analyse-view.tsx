import type { ReactNode } from 'react';
import { decimalsFor } from '../../core/precision';
import { filterWords } from '../../figures/caption';
import { FigureNotes } from '../charts/figure-notes';
import { useFitMap } from '../map/camera';
import { PictureCaption } from '../map/picture-caption';
import { boundsOfTable } from '../readings/extent';
import { NoReadings } from '../readings/no-readings';
import { readingsText } from '../readings/text';
import { choiceParam, flagParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Callout } from '../ui/callout';
import { Headline } from '../ui/content';
import { Segmented, Switch } from '../ui/fields';
import { useFormat } from '../ui/format';
import './analyse.css';
import { basesOf, SideBySide } from './side-by-side';
import { Filters } from './filters';
import { useScope } from './question';
import { CycleCharts, WhenCharts, WindCharts } from './reading-charts';
import { ReadingsLayer } from './readings-layer';
import { ReportButton } from './report-button';
import { StationChart } from './station-chart';
import { StationRanking } from './station-ranking';
import { Streets } from './streets/streets';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';
import { useWholeWindow, WholeWindowButton } from './whole-window';

const TOPICS = ['streets', 'when', 'cycles', 'where', 'wind', 'versus', 'compare'] as const;
const topicParam = choiceParam('topic', TOPICS);
const hexagonsParam = flagParam('hexagons');

export default function AnalyseView(): ReactNode {
  const { stations, traces } = useStudy();
  return Object.keys({ ...stations.values, ...traces.values }).length ? <Workbench /> : <NoReadings />;
}

function Workbench(): ReactNode {
  const t = useText();
  const format = useFormat();
  const scope = useScope();
  const { question, column } = scope;
  const [wanted, setTopic] = useParam(topicParam);
  const [hexagons, setHexagons] = useParam(hexagonsParam);
  const summary = useAnalysis('summary', question);
  const days = useAnalysis('calendar', question);
  const colocated = useAnalysis('colocated', question);
  // The tab stays while the next filter's answer is on its way.
  const comparable = useAnalysis('comparable', question, { keepAcross: ['filter', 'choice'] });
  const bounds = boundsOfTable(question[question.source]);
  useFitMap(bounds);

  const personal = question.source === 'traces';
  const offered = {
    streets: personal && bounds !== undefined,
    when: true,
    cycles: true,
    where: bounds !== undefined,
    wind: true,
    versus: personal && question.stations.time.length > 0,
    compare: comparable ? basesOf(comparable).length > 0 : wanted === 'compare',
  };
  const topics = TOPICS.filter((name) => offered[name]);
  const topic = topics.includes(wanted) ? wanted : topics[0];
  const empty = summary?.count === 0;
  const canWiden = topic !== 'where' && topic !== 'streets';
  const wide = useWholeWindow(bounds !== undefined && bounds[0] < bounds[2]) && canWiden;
  const averaged = question.stations.modelled ? text.modelAveraged : text.stationsAveraged;
  const about = {
    days: days?.length ? [days[0].key, days.at(-1)!.key] : undefined,
    notes: filterWords(question.filter, scope.subject),
  };
  return (
    <FigureNotes value={about}>
      {summary ? (
        <Headline
          title={t(personal ? readingsText.tracesAveraged : averaged, {
            label: column.label,
            level: `${format.amount(summary.mean)} ${column.unit}`.trim(),
          })}
        >
          {t(personal ? text.readingsOver : text.hourlyCount, {
            count: summary.count,
            hours: format.number(summary.hours, decimalsFor(summary.hours, 2)),
          })}
          {!!colocated?.length && !question.filter.group && t(text.withoutColocation)}
        </Headline>
      ) : (
        <Headline title={column.label}>{t(readingsText.working)}</Headline>
      )}
      <Filters scope={scope} withMap={!wide}>
        <ReportButton question={question} disabled={empty} />
        {canWiden && <WholeWindowButton wide={wide} />}
      </Filters>
      <Segmented
        tabs
        label={t(text.topic)}
        value={topic}
        onChange={setTopic}
        options={topics.map((value) => ({ value, label: t(text[value]) }))}
      />
      {empty && <Callout>{t(text.nothingSelected)}</Callout>}
      {!empty && topic === 'streets' && <Streets scope={scope} ready={!!summary && !!comparable} />}
      {summary && !empty && topic === 'when' && <WhenCharts scope={scope} summary={summary} />}
      {!empty && topic === 'cycles' && <CycleCharts scope={scope} />}
      {!empty && topic === 'where' && (
        <>
          <Switch
            label={t(text.hexagons)}
            hint={t(text.hexagonsHint)}
            value={hexagons}
            onChange={setHexagons}
          />
          {!personal && <StationRanking scope={scope} />}
        </>
      )}
      {!empty && topic === 'wind' && <WindCharts scope={scope} />}
      {!empty && topic === 'versus' && <StationChart scope={scope} />}
      {topic === 'compare' && comparable && <SideBySide scope={scope} comparable={comparable} />}
      {topic !== 'streets' && <ReadingsLayer scope={scope} hexagons={hexagons} />}
      <PictureCaption />
    </FigureNotes>
  );
}

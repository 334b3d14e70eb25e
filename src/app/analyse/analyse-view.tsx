import type { ReactNode } from 'react';
import { decimalsFor } from '../../core/precision';
import { useFitMap } from '../map/camera';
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
import { SideBySide, useBases } from './side-by-side';
import { CycleChart } from './cycle-chart';
import { Filters } from './filters';
import { HeatMap } from './heat-map';
import { HotSpots } from './hot-spots';
import { LimitsChart } from './limits-chart';
import { useScope, type Scope } from './question';
import { ReadingsLayer } from './readings-layer';
import { RoseChart } from './rose-chart';
import { StationChart } from './station-chart';
import { StationRanking } from './station-ranking';
import { SummaryStats } from './summary-stats';
import { analyseText as text } from './text';
import { TimeChart } from './time-chart';
import { useAnalysis } from './use-analysis';

const TOPICS = ['when', 'where', 'wind', 'versus', 'compare'] as const;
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
  const bounds = boundsOfTable(question[question.source]);
  useFitMap(bounds);

  const personal = question.source === 'traces';
  const offered = {
    when: true,
    where: bounds !== undefined,
    wind: true,
    versus: personal && question.stations.time.length > 0,
    compare: useBases(scope).length > 0,
  };
  const topics = TOPICS.filter((name) => offered[name]);
  const topic = topics.includes(wanted) ? wanted : topics[0];
  const empty = summary?.count === 0;
  return (
    <>
      {summary ? (
        <Headline
          title={t(personal ? readingsText.tracesAveraged : text.stationsAveraged, {
            label: column.label,
            level: `${format.amount(summary.mean)} ${column.unit}`.trim(),
          })}
        >
          {t(personal ? text.readingsOver : text.hourlyCount, {
            count: summary.count,
            hours: format.number(summary.hours, decimalsFor(summary.hours, 2)),
          })}
        </Headline>
      ) : (
        <Headline title={column.label}>{t(readingsText.working)}</Headline>
      )}
      <Filters scope={scope} />
      <Segmented
        tabs
        label={t(text.topic)}
        value={topic}
        onChange={setTopic}
        options={topics.map((value) => ({ value, label: t(text[value]) }))}
      />
      {empty && <Callout>{t(text.nothingSelected)}</Callout>}
      {summary && !empty && topic === 'when' && (
        <>
          <SummaryStats summary={summary} />
          <When scope={scope} />
        </>
      )}
      {!empty && topic === 'where' && (
        <>
          <Switch
            label={t(text.hexagons)}
            hint={t(text.hexagonsHint)}
            value={hexagons}
            onChange={setHexagons}
          />
          {personal ? <HotSpots scope={scope} /> : <StationRanking scope={scope} />}
        </>
      )}
      {!empty && topic === 'wind' && <RoseChart scope={scope} />}
      {!empty && topic === 'versus' && <StationChart scope={scope} />}
      {topic === 'compare' && <SideBySide scope={scope} />}
      <ReadingsLayer scope={scope} hexagons={hexagons} />
    </>
  );
}

function When({ scope }: { scope: Scope }): ReactNode {
  const cycle = useAnalysis('dailyCycle', scope.question);
  return (
    <>
      <TimeChart scope={scope} />
      <HeatMap scope={scope} />
      {cycle && <CycleChart column={scope.column} cycle={cycle} />}
      <LimitsChart scope={scope} />
    </>
  );
}

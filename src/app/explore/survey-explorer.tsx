import type { ReactNode } from 'react';
import { airMeasuresIn } from '../../core/measures';
import { RiskMapLayer } from '../air/risk-map/risk-map-layer';
import { RiskMapOptions } from '../air/risk-map/risk-map-options';
import { useRiskMap } from '../air/risk-map/use-risk-map';
import { useAirModel } from '../air/use-air-model';
import { useFitMap } from '../map/camera';
import { boundsOfTable } from '../readings/extent';
import { NoReadings } from '../readings/no-readings';
import { SurveyLayer } from '../readings/survey-layer';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { measureParam } from '../state/selection';
import { useStudy } from '../state/study';
import { useStreetGraph } from '../streets/use-street-graph';

/** A study of long-term means alone: every street's estimate or, with that turned off, what was measured. */
export function SurveyExplorer(): ReactNode {
  const { surveys } = useStudy();
  const [[asked], [time]] = [useParam(measureParam), useClock()];
  const measures = airMeasuresIn(...surveys);
  const measure = measures.includes(asked) ? asked : measures[0];
  const model = useAirModel();
  const { data: graph } = useStreetGraph(undefined, model.data !== undefined);
  const risk = useRiskMap({ model: model.data, graph, measure, time });
  useFitMap(boundsOfTable(surveys[0]));
  return (
    <NoReadings>
      <RiskMapOptions risk={risk} />
      {risk.streets ? <RiskMapLayer risk={risk} /> : <SurveyLayer survey={surveys[0]} />}
    </NoReadings>
  );
}

import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../state/preferences';
import { openView } from '../state/selection';
import { useStudy } from '../state/study';
import { Button } from '../ui/button';
import { Headline } from '../ui/content';
import { StudyOutline } from './study-outline';
import { SurveyLayer } from './survey-layer';
import { readingsText as text } from './text';

/** Stands in for a view that needs readings of the air, and leads to what the study does hold. `children` replace its map. */
export function NoReadings({ children }: { children?: ReactNode }): ReactNode {
  const t = useText();
  const { origin, stations, traces, surveys, streetFile } = useStudy();
  // A live study says for itself why it has none.
  if (origin === 'live') return null;
  const measured = Object.keys({ ...stations.values, ...traces.values }).length > 0;
  return (
    <>
      <Headline title={t(surveys.length ? text.onlySurveys : measured ? text.noPollutants : text.none)}>
        {t(surveys.length ? text.onlySurveysHint : text.noneHint)}
      </Headline>
      <div className="row">
        <Button look="primary" icon={Upload} onClick={() => openView('data')}>
          {t(text.add)}
        </Button>
        {measured && <Button onClick={() => openView('analyse')}>{t(text.toAnalyse)}</Button>}
        {traces.time.length > 0 && <Button onClick={() => openView('lifelog')}>{t(text.toLifelog)}</Button>}
        {surveys.length > 0 && <Button onClick={() => openView('predict')}>{t(text.toPredict)}</Button>}
        {(streetFile ?? surveys[0]) && <Button onClick={() => openView('route')}>{t(text.toRoute)}</Button>}
      </div>
      {children ?? (surveys.length ? <SurveyLayer survey={surveys[0]} /> : <StudyOutline />)}
    </>
  );
}

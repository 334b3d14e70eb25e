import { mean } from 'd3';
import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../../core/measures';
import { pollutantsIn } from '../../../core/pollutants';
import { surveyRows } from '../../../core/survey';
import { SurveyLayer } from '../../readings/survey-layer';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { useFormat } from '../../ui/format';
import { itemParam, openItem } from '../params';
import { dataText } from '../text';
import { LinkedPages } from './pages';
import { ListRow, RemoveButton } from './row';
import { listText as text } from './text';

export function SurveyList(): ReactNode {
  const [t, format, { surveys }, [item]] = [useText(), useFormat(), useStudy(), useParam(itemParam)];
  const chosen = surveys.find(({ id }) => id === item) ?? surveys.at(0);
  return (
    <>
      <p className="soft">{t(text.aboutSurveys)}</p>
      <LinkedPages label={t(dataText.surveys)} things={surveys}>
        {(survey) => {
          const { id, name, values, lat } = survey;
          const count = surveyRows(survey);
          const means = pollutantsIn(survey).map((own) =>
            t(text.surveyMean, {
              pollutant: AIR_LABELS[own],
              mean: format.air(own, mean(values[own]!) ?? NaN),
            }),
          );
          return (
            <ListRow
              key={id}
              title={name}
              details={[t(lat.length > count ? text.surveyLines : text.surveyPoints, { count }), ...means]}
              selected={survey === chosen}
              onOpen={() => openItem(id)}
            >
              <RemoveButton name={name} edit={{ kind: 'remove', what: 'survey', ids: [id] }} />
            </ListRow>
          );
        }}
      </LinkedPages>
      {chosen && <SurveyLayer survey={chosen} />}
    </>
  );
}

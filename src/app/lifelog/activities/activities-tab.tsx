import { least } from 'd3';
import type { ReactNode } from 'react';
import { useClock } from '../../state/clock';
import { choiceParam } from '../../state/param-kinds';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Notes } from '../../ui/callout';
import { Disclosure, Headline } from '../../ui/content';
import { Segmented } from '../../ui/fields';
import { uiText } from '../../ui/text';
import { NoDay } from '../day/day-tab';
import { thresholdParam } from '../../album/params';
import type { Story } from '../use-story';
import { Memberships } from './memberships';
import { RuleTable } from './rule-table';
import { StayTable } from './stay-table';
import { Surfaces } from './surfaces';
import { activitiesText as text, trainingText } from './text';
import { Training } from './training';

const SHOWN = ['stays', 'rules', 'memberships', 'surfaces'] as const;
const shownParam = choiceParam('anfis', SHOWN);

export function ActivitiesTab({ story }: { story: Story }): ReactNode {
  const t = useText();
  const [time] = useClock();
  const [threshold] = useParam(thresholdParam);
  const [asked, setShown] = useParam(shownParam);
  const life = story.lifeJob.data;
  const { training } = useStudy().lifelog;
  const trainer = (
    <Disclosure title={t(trainingText.title)} startOpen={!!training}>
      <Training />
    </Disclosure>
  );
  if (!life || (!life.people.length && !training))
    return (
      <>
        <NoDay story={story} />
        {life && trainer}
      </>
    );
  const traced = life.people.length > 0;
  const offered = traced ? SHOWN : SHOWN.slice(1);
  const shown = offered.includes(asked) ? asked : offered[0];
  const { stays, model, start, byTime } = life;
  const chosen = least(stays, (stay) => Math.max(0, stay.start - time, time - stay.end + 1));
  const byPlace = model !== byTime;
  return (
    <>
      {traced ? (
        <Headline
          title={t(text.found, {
            stays: stays.length,
            places: new Set(stays.map(({ place }) => place)).size,
          })}
        >
          {t(text.state, {
            unsure: stays.filter(({ score }) => score < threshold).length,
            corrected: stays.filter(({ corrected }) => corrected).length,
            table: training?.stays.length ?? 0,
          })}
        </Headline>
      ) : (
        <>
          <Headline title={t(trainingText.headline, { count: training!.stays.length })}>
            {t(trainingText.addTrace)}
          </Headline>
          <Training />
        </>
      )}
      <Segmented
        hideLabel
        label={t(text.shown)}
        value={shown}
        onChange={setShown}
        options={offered.map((value) => ({ value, label: t(text[value]) }))}
      />
      {shown === 'stays' && <StayTable life={life} span={story.span} chosen={chosen} />}
      {shown === 'rules' && <RuleTable model={model} chosen={chosen} />}
      {shown === 'memberships' && <Memberships model={model} start={start} />}
      {shown === 'surfaces' && <Surfaces life={life} chosen={chosen} />}
      {traced && trainer}
      <Disclosure title={t(uiText.method)}>
        <Notes
          notes={[
            text.stayMethod,
            text.anfisMethod,
            byPlace ? text.byPlace : text.byTime,
            ...(byPlace && training ? [trainingText.byPlace] : []),
          ]}
        />
      </Disclosure>
    </>
  );
}

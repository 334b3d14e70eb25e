import { least } from 'd3';
import type { ReactNode } from 'react';
import { useClock } from '../../state/clock';
import { choiceParam } from '../../state/param-kinds';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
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
import { activitiesText as text } from './text';

const SHOWN = ['stays', 'rules', 'memberships', 'surfaces'] as const;
const shownParam = choiceParam('anfis', SHOWN);

export function ActivitiesTab({ story }: { story: Story }): ReactNode {
  const t = useText();
  const [time] = useClock();
  const [threshold] = useParam(thresholdParam);
  const [shown, setShown] = useParam(shownParam);
  const life = story.lifeJob.data;
  if (!life?.people.length) return <NoDay story={story} />;
  const { stays, model, start, byTime } = life;
  const chosen = least(stays, (stay) => Math.max(0, stay.start - time, time - stay.end + 1));
  const byPlace = model !== byTime;
  return (
    <>
      <Headline
        title={t(text.found, { stays: stays.length, places: new Set(stays.map(({ place }) => place)).size })}
      >
        {t(text.state, {
          unsure: stays.filter(({ score }) => score < threshold).length,
          corrected: stays.filter(({ corrected }) => corrected).length,
        })}
      </Headline>
      <Segmented
        hideLabel
        label={t(text.shown)}
        value={shown}
        onChange={setShown}
        options={SHOWN.map((value) => ({ value, label: t(text[value]) }))}
      />
      {shown === 'stays' && <StayTable life={life} span={story.span} chosen={chosen} />}
      {shown === 'rules' && <RuleTable model={model} chosen={chosen} />}
      {shown === 'memberships' && <Memberships model={model} start={start} />}
      {shown === 'surfaces' && <Surfaces life={life} chosen={chosen} />}
      <Disclosure title={t(uiText.method)}>
        <Notes notes={[text.stayMethod, text.anfisMethod, byPlace ? text.byPlace : text.byTime]} />
      </Disclosure>
    </>
  );
}

import { Route } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { DAY } from '../../core/time';
import { StudyOutline } from '../readings/study-outline';
import { dropFiles } from '../state/dropped-files';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Timeline } from '../timeline/timeline';
import { FileButton } from '../ui/button';
import { Headline } from '../ui/content';
import { Segmented, Select } from '../ui/fields';
import { JobStatus } from '../ui/job-status';
import { ActivitiesTab } from './activities/activities-tab';
import { TrainButton } from './activities/training';
import { AddingStatus, AddPhotos } from './add-photos';
import { DayLayers } from './day/day-layers';
import { DayTab } from './day/day-tab';
import { EventsTab } from './events/events-tab';
import './lifelog.css';
import { nearestNoon } from './nearest-day';
import { lifelogPersonParam, lifelogTabParam, LIFELOG_TABS } from '../album/params';
import { PhotosTab } from './photos/photos-tab';
import { tabText, lifelogText as text } from './text';
import { UnusableTraces } from './unusable-traces';
import { useRecordedTracks, useLifeStory, type Story } from './use-story';

const PANELS = { day: DayTab, photos: PhotosTab, events: EventsTab, activities: ActivitiesTab };

export default function LifelogView(): ReactNode {
  const { lifelog } = useStudy();
  const traces = useRecordedTracks();
  const any =
    lifelog.photos.length ||
    lifelog.contributions.length ||
    lifelog.diary ||
    lifelog.training ||
    traces.time.length;
  return any ? <Lifelog /> : <Invitation />;
}

function Invitation(): ReactNode {
  const t = useText();
  return (
    <>
      <Headline title={t(text.emptyTitle)}>{t(text.empty)}</Headline>
      <UnusableTraces />
      <AddPhotos>
        <FileButton icon={Route} onFiles={dropFiles}>
          {t(text.addTrace)}
        </FileButton>
        <TrainButton />
      </AddPhotos>
      <AddingStatus />
      <StudyOutline />
    </>
  );
}

/** Meets each person on a day that they recorded. After that the clock is the user's. */
function useOpeningDay({ lifeJob, days, span }: Story): void {
  const [time, setTime] = useClock();
  const { id, lifelog } = useStudy();
  const met = useRef<string>(undefined);
  const who = lifeJob.data && `${id} ${lifeJob.data.person}`;
  useEffect(() => {
    if (!who || met.current === who) return;
    met.current = who;
    const noon = nearestNoon(days, time) ?? lifelog.contributions[0]?.time;
    if (noon !== undefined && !days.includes(span.start)) setTime(noon);
  }, [who, days, span, time, setTime, lifelog]);
}

function Lifelog(): ReactNode {
  const t = useText();
  const story = useLifeStory();
  const { lifeJob, days } = story;
  const [tab, setTab] = useParam(lifelogTabParam);
  const [, setPerson] = useParam(lifelogPersonParam);
  useOpeningDay(story);
  const { people = [], person = '' } = lifeJob.data ?? {};
  const Panel = PANELS[tab];
  return (
    <>
      <Segmented
        tabs
        label={t(text.section)}
        value={tab}
        onChange={setTab}
        options={LIFELOG_TABS.map((value) => ({ value, label: t(tabText[value]) }))}
      />
      <AddingStatus />
      {people.length > 1 && (
        <Select
          label={t(text.person)}
          value={person}
          onChange={setPerson}
          options={people.map((value) => ({ value, label: value || t(text.unnamed) }))}
        />
      )}
      <JobStatus job={lifeJob} label={t(text.findingStays)} />
      <Panel story={story} />
      <DayLayers story={story} faint={tab === 'photos'} />
      <Timeline span={days.length ? [days[0], days.at(-1)! + DAY / 2] : undefined} />
    </>
  );
}

import { Download, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { amountCell } from '../../../core/precision';
import { isoTime } from '../../../core/time';
import { intakeDuring } from '../../../lifelog';
import { choiceParam } from '../../state/param-kinds';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Notes } from '../../ui/callout';
import { Disclosure, Headline } from '../../ui/content';
import { downloadCsv } from '../../ui/download';
import { Segmented } from '../../ui/fields';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { AddPhotos } from '../add-photos';
import { editLifelog, withLabels } from '../../album/edit';
import { undatedParam } from '../../album/params';
import { NearestDay } from '../nearest-day';
import { photoText } from '../photos/text';
import { usePhotosById } from '../picture';
import type { Story } from '../use-story';
import { ClusterChart } from './cluster-chart';
import { SpectrumChart } from './spectrum-chart';
import { spanOfEvent, Storyboard } from './storyboard';
import { eventsText as text } from './text';
import { useEvents, type DayEvents } from './use-events';

const SHOWN = ['storyboard', 'matrix'] as const;
const shownParam = choiceParam('events', SHOWN);

function BoardActions({ story, found }: { story: Story; found: DayEvents }): ReactNode {
  const t = useText();
  const { labels } = useStudy().lifelog;
  const photos = usePhotosById();
  const { frames, events } = found;
  const edited = frames.filter(({ id }) => labels[id]?.startsEvent !== undefined);
  const reset = (): void =>
    editLifelog((lifelog) =>
      withLabels(
        lifelog,
        edited.map(({ id }) => [id, { startsEvent: undefined }]),
      ),
    );
  const save = (): void => {
    const rows = events.map((event, i) => {
      const span = spanOfEvent(event, found);
      const { concentration, dose, outdoorEstimate, knownMinutes } = intakeDuring(story.breaths, span);
      const times = [span.start, span.end].map((time) => (Number.isNaN(time) ? '' : isoTime(time)));
      const keyFrame = photos.get(frames[event.keyFrame].id)?.name;
      return [
        i + 1,
        ...times,
        event.end - event.first,
        keyFrame,
        rounded(event.importance, 2),
        event.group + 1,
        amountCell(concentration),
        amountCell(dose),
        outdoorEstimate,
        knownMinutes,
      ];
    });
    downloadCsv(
      'events',
      [
        'event',
        'start',
        'end',
        'photos',
        'key_frame',
        'importance',
        'group',
        story.pollutant,
        `${story.pollutant}_dose`,
        'outdoor_estimate',
        'minutes_with_air',
      ],
      rows,
    );
  };
  return (
    <div className="row">
      <Button icon={Download} onClick={save}>
        {t(text.save)}
      </Button>
      {edited.length > 0 && (
        <Button icon={Undo2} onClick={reset}>
          {t(text.reset)}
        </Button>
      )}
    </div>
  );
}

function Events({ story, undated }: { story: Story; undated: boolean }): ReactNode {
  const t = useText();
  const { job, found } = useEvents(story, undated);
  const [shown, setShown] = useParam(shownParam);
  if (job.running || job.error || job.cancelled) return <JobStatus job={job} label={t(text.working)} />;
  if (!found) {
    return (
      <>
        <Headline title={t(text.noPhotos)}>{t(text.needPhotos)}</Headline>
        <NearestDay days={story.photoDays} />
        <AddPhotos />
      </>
    );
  }
  const { segmentation, frames, events } = found;
  return (
    <>
      <Headline title={t(text.found, { events: events.length, frames: frames.length })}>
        {t(text.patterns, { count: segmentation.deviating })}
      </Headline>
      <Segmented
        hideLabel
        label={t(text.shown)}
        value={shown}
        onChange={setShown}
        options={SHOWN.map((value) => ({ value, label: t(text[value]) }))}
      />
      {shown === 'storyboard' ? (
        <>
          <Storyboard story={story} found={found} />
          <BoardActions story={story} found={found} />
        </>
      ) : (
        <>
          {segmentation.eigenvalues.length > 1 && <SpectrumChart segmentation={segmentation} />}
          {segmentation.deviating > 0 && <ClusterChart segmentation={segmentation} />}
        </>
      )}
      <Disclosure title={t(uiText.method)}>
        <Notes notes={[text.method, text.keyMethod]} />
      </Disclosure>
    </>
  );
}

export function EventsTab({ story }: { story: Story }): ReactNode {
  const t = useText();
  const [asked, setUndated] = useParam(undatedParam);
  const count = useStudy().lifelog.photos.filter(
    ({ time, wallTime }) => (time ?? wallTime) === undefined,
  ).length;
  const undated = count > 0 && (asked || !story.photoDays.length);
  return (
    <>
      {count > 0 && story.photoDays.length > 0 && (
        <Segmented
          hideLabel
          label={t(text.which)}
          value={undated ? 'undated' : 'day'}
          onChange={(which) => setUndated(which === 'undated')}
          options={[
            { value: 'day', label: t(text.thisDay) },
            { value: 'undated', label: t(photoText.untimedCount, { count }) },
          ]}
        />
      )}
      <Events story={story} undated={undated} />
    </>
  );
}

import { least } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { EstimatedPhoto } from '../../../lifelog';
import { useJob } from '../../jobs/use-job';
import { useClock } from '../../state/clock';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Notes } from '../../ui/callout';
import { Disclosure, Headline, Section } from '../../ui/content';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { AddPhotos } from '../add-photos';
import { NearestDay } from '../nearest-day';
import { photoParam } from '../../album/params';
import { usePhotosById } from '../picture';
import { useAlbum } from '../../album/use-album';
import type { Story } from '../use-story';
import { photoWorker } from '../../album/workers';
import { Learning } from './learning';
import { PhotoCard, PhotoHeadline } from './photo-card';
import { PhotoForm } from './photo-form';
import { PhotoGrid } from './photo-grid';
import { PhotoLayers } from './photo-layers';
import { Sharing } from './sharing';
import { learningText, sharingText, photoText as text } from './text';

const hasEstimate = ({ estimate }: EstimatedPhoto): boolean => typeof estimate !== 'string';

export function PhotosTab({ story }: { story: Story }): ReactNode {
  const t = useText();
  const album = useAlbum();
  const photos = usePhotosById();
  const [time] = useClock();
  const [chosenId] = useParam(photoParam);
  const { span, photoDays } = story;
  // Real photos are all estimated at once, so another day needs no more work.
  const drawn = album.photos[0]?.scene && span;
  const job = useJob(photoWorker, 'estimates', album.photos.length ? { ...album, span: drawn } : undefined, {
    keepAcross: ['photos', 'labels', 'span'],
  });
  const { all, today, unplaced, untimed } = useMemo(() => {
    const kept = job.data?.photos.filter(({ id }) => photos.has(id)) ?? [];
    const own = kept.filter((photo) => photo.time >= span.start && photo.time < span.end);
    return {
      all: kept,
      today: [...own.filter(hasEstimate), ...own.filter((photo) => !hasEstimate(photo))],
      unplaced: kept.filter((photo) => !photo.position),
      untimed: kept.filter((photo) => photo.position && Number.isNaN(photo.time)),
    };
  }, [job.data, photos, span]);
  const nearest = least(today.filter(hasEstimate), (photo) => Math.abs(photo.time - time));
  const chosen =
    all.find(({ id }) => id === chosenId) ?? nearest ?? today[0] ?? (photoDays.length ? undefined : all[0]);
  const photo = chosen && photos.get(chosen.id);

  return (
    <>
      {chosen ? (
        <PhotoHeadline chosen={chosen} trainedOn={job.data?.trainedOn ?? 0} />
      ) : (
        <Headline title={t(text.none)}>{t(text.advice)}</Headline>
      )}
      <AddPhotos />
      <JobStatus job={job} label={t(text.working)} />
      {job.data && !job.running && !chosen && <NearestDay days={photoDays} />}
      {photo && <PhotoCard photo={photo} chosen={chosen} />}
      {photo && <PhotoForm key={photo.id} photo={photo} chosen={chosen} />}
      {today.length > 1 && (
        <Section title={t(text.today)} actions={<span className="soft">{t(text.gridUnit)}</span>}>
          <PhotoGrid key={span.start} photos={today} chosen={chosen} />
        </Section>
      )}
      {unplaced.length > 0 && (
        <Section title={t(text.unplacedCount, { count: unplaced.length })}>
          <PhotoGrid photos={unplaced} chosen={chosen} named />
        </Section>
      )}
      {untimed.length > 0 && (
        <Section title={t(text.untimedCount, { count: untimed.length })}>
          <PhotoGrid photos={untimed} chosen={chosen} named />
        </Section>
      )}
      <PhotoLayers story={story} today={today} chosen={chosen} />
      <Disclosure title={t(learningText.title)}>
        <Learning />
      </Disclosure>
      <Disclosure title={t(sharingText.title)}>
        <Sharing story={story} estimated={all} />
      </Disclosure>
      <Disclosure title={t(uiText.method)}>
        <Notes notes={[text.method, text.caution]} />
      </Disclosure>
    </>
  );
}

import { Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../../core/measures';
import { doseUnit } from '../../../core/pollutants';
import { decimalsFor } from '../../../core/precision';
import { doseByPace, intakeOf, isPartial, type Episode } from '../../../lifelog';
import { dropFiles } from '../../state/dropped-files';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { FileButton } from '../../ui/button';
import { Notes } from '../../ui/callout';
import { Disclosure, Headline, Section } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { MeasurePicker } from '../../ui/measure-picker';
import { uiText } from '../../ui/text';
import { UnusableTraces } from '../unusable-traces';
import { NearestDay } from '../nearest-day';
import { lifelogText } from '../text';
import type { Story } from '../use-story';
import { AirChart, DoseChart } from './day-charts';
import { DayExports } from './day-exports';
import { EpisodeList } from './episode-list';
import { People } from './people';
import { peopleText, dayText as text } from './text';

/** Why there is no day to tell. */
export function NoDay({ story: { lifeJob, dayJob } }: { story: Story }): ReactNode {
  const t = useText();
  const life = lifeJob.data;
  if (!life) return null;
  if (life.people.length && !dayJob.data)
    return <JobStatus job={dayJob} label={t(lifelogText.findingStays)} />;
  if (life.people.length) {
    return (
      <>
        <Headline title={t(lifelogText.nothingToday)} />
        <NearestDay days={life.days} />
      </>
    );
  }
  return (
    <>
      <Headline title={t(text.noTrace)}>{t(text.needTrace)}</Headline>
      <UnusableTraces />
      <div className="row">
        <FileButton icon={Route} onFiles={dropFiles}>
          {t(lifelogText.addTrace)}
        </FileButton>
      </div>
    </>
  );
}

function DayHeadline({ story, episodes }: { story: Story; episodes: Episode[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const simulated = useStudy().origin === 'simulated';
  const { breaths, pollutant, airJob } = story;
  const day = format.day(episodes[0].start);
  const whole = intakeOf(breaths);
  if (Number.isNaN(whole.dose)) {
    const stays = episodes.filter(({ stay }) => stay).length;
    return (
      <Headline title={t(text.stays, { stays, trips: episodes.length - stays, day })}>
        {!airJob.running && t(text.noAir)}
      </Headline>
    );
  }
  const trips = intakeOf(breaths.filter(({ episode }) => episode.travel));
  return (
    <Headline
      title={t(text.breathed, {
        dose: format.number(whole.dose, decimalsFor(whole.dose, 2)),
        unit: doseUnit(pollutant),
        pollutant: AIR_LABELS[pollutant],
        day,
      })}
    >
      {simulated && `${t(text.commuter)} `}
      {t(isPartial(whole) ? text.sharesOfKnown : text.shares, {
        known: format.duration(whole.knownMinutes),
        recorded: format.duration(whole.minutes),
        timeShare: format.percent(trips.knownMinutes / whole.knownMinutes),
        doseShare: format.percent(trips.dose / whole.dose || 0),
      })}
    </Headline>
  );
}

/** Says why Explore gives another dose for the same readings, where it does. */
function OtherDose({ story: { breaths, pollutant, dayJob } }: { story: Story }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [here, there] = [intakeOf(breaths).dose, doseByPace(dayJob.data!, pollutant)].map((dose) =>
    format.number(dose, decimalsFor(dose, 2)),
  );
  const measured = breaths.filter((breath) => breath.measured);
  if (!measured.length || here === there) return null;
  const estimated = breaths.some((breath) => !breath.measured && breath.dose >= 0);
  return (
    <p className="soft">
      {t(text.inExplore, { dose: there, unit: doseUnit(pollutant) })}{' '}
      {measured.some(({ episode }) => episode.stay) && `${t(text.byActivity)} `}
      {estimated && t(text.alsoEstimated)}
    </p>
  );
}

export function DayTab({ story }: { story: Story }): ReactNode {
  const t = useText();
  const episodes = story.dayJob.data?.episodes;
  const person = story.lifeJob.data?.person ?? '';
  const imported = useStudy().traces === story.inputs.traces;
  if (!episodes?.length) return <NoDay story={story} />;
  const breathed = story.breaths.some(({ dose }) => dose >= 0);
  return (
    <>
      <DayHeadline story={story} episodes={episodes} />
      {imported && <OtherDose story={story} />}
      <MeasurePicker pollutantsOnly />
      <JobStatus job={story.airJob} label={t(lifelogText.estimatingAir)} />
      {breathed && <AirChart story={story} />}
      <Section title={t(text.story)}>
        <EpisodeList story={story} episodes={episodes} />
      </Section>
      {breathed && <DoseChart story={story} />}
      <Notes notes={story.cautions} />
      {imported && (
        <Disclosure title={t(peopleText.title)}>
          <People key={person} name={person} />
        </Disclosure>
      )}
      <Disclosure title={t(uiText.export)}>
        <DayExports story={story} episodes={episodes} />
      </Disclosure>
      <Disclosure title={t(uiText.method)}>
        <Notes notes={[text.doseMethod, text.airMethod]} />
      </Disclosure>
    </>
  );
}

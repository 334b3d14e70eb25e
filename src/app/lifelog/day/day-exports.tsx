import type { ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { amountCell } from '../../../core/precision';
import { isoTime } from '../../../core/time';
import { doingOf, intakeDuring, STAY_HEADER, stayRow, type Episode } from '../../../lifelog';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { downloadCsv } from '../../ui/download';
import { Exports, type Sift } from '../exports';
import { thresholdParam } from '../../album/params';
import type { Story } from '../use-story';
import { dayText as text } from './text';

export function DayExports({ story, episodes }: { story: Story; episodes: Episode[] }): ReactNode {
  const t = useText();
  const [threshold] = useParam(thresholdParam);
  const { lifeJob, breaths, pollutant } = story;
  const { stays = [], person = '' } = lifeJob.data ?? {};

  const saveStays = (sift: Sift): void =>
    downloadCsv(
      'stays',
      STAY_HEADER,
      sift(stays, (stay) => stay).map((stay) => stayRow(stay, person, threshold)),
    );
  const saveDay = (sift: Sift): void => {
    // The hours and the dose at home give nothing away, so only its position is left out.
    const placed = new Set(sift(episodes, ({ stay }) => stay));
    const rows = episodes.map((episode) => {
      const { concentration, dose, outdoorEstimate, knownMinutes } = intakeDuring(breaths, episode);
      const at = placed.has(episode) ? episode.stay : undefined;
      const position = [at?.lat, at?.lon].map((degrees = NaN) => rounded(degrees, 6));
      return [
        isoTime(episode.start),
        isoTime(episode.end),
        doingOf(episode),
        ...position,
        amountCell(concentration),
        amountCell(dose),
        outdoorEstimate,
        knownMinutes,
      ];
    });
    downloadCsv(
      'day',
      [
        'start',
        'end',
        'doing',
        'lat',
        'lon',
        pollutant,
        `${pollutant}_dose`,
        'outdoor_estimate',
        'minutes_with_air',
      ],
      rows,
    );
  };
  return (
    <Exports
      story={story}
      exports={[
        { label: t(text.saveDay), save: saveDay },
        { label: t(text.saveStays), save: saveStays },
      ]}
    />
  );
}

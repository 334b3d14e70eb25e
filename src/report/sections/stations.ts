import { messages, note } from '../../core/messages';
import { againstStationFigure } from '../../figures/readings/against-station';
import { groupPeriodsFigure } from '../../figures/readings/group-periods';
import { groupName } from '../../figures/readings/subject';
import type { Campaign, Section } from '../campaign';
import { reportText } from '../text';

const text = messages('report.stations', {
  ranking: { en: 'Stations, from the highest', ja: '測定局別の平均' },
  range: {
    en: 'Among {count} stations the mean runs from {least} at {cleanest} to {most} at {dirtiest}.',
    ja: '{count} 局の平均は、{least}（{cleanest}）から {most}（{dirtiest}）までです。',
  },
  ownHours: {
    en: 'Each mean is over the hours that its station measured, which may differ.',
    ja: '各局が測定した時間の平均で、その時間は局によって異なることがあります。',
  },
  against: { en: 'Beside the stations', ja: '測定局との比較' },
  compared: {
    en: 'In the same hours the sensors averaged {personal} and their nearest stations {station}, with a correlation of {correlation}.',
    ja: '同じ時間帯の平均は、携帯センサーが {personal}、最寄りの測定局が {station} で、相関係数は {correlation} です。',
  },
});

const MOST_STATIONS = 30;

function rankingSection({ asked, analyst, subject, write, amount }: Campaign): Section | undefined {
  const { t, format, column } = subject;
  const ranked = analyst.groupRanking(asked);
  if (ranked.length < 2) return undefined;
  const [dirtiest, cleanest] = [ranked[0], ranked.at(-1)!].map(({ group }) => groupName(subject, group));
  const [most, least] = [ranked[0], ranked.at(-1)!].map(({ mean }) => amount(mean));
  return {
    title: text.ranking,
    body: [
      write.paragraph(
        text.ownHours,
        ranked.length > MOST_STATIONS &&
          note(reportText.firstOf, { shown: MOST_STATIONS, count: ranked.length }),
      ),
      write.table(ranked.slice(0, MOST_STATIONS), [
        {
          header: t(subject.groupNoun),
          words: true,
          cell: ({ group }, rank) => `${rank + 1}. ${groupName(subject, group)}`,
        },
        {
          header: t(reportText.mean),
          unit: column.unit,
          cell: ({ mean }) => format.amount(mean, ranked[0].mean),
        },
        { header: t(reportText.readings), cell: ({ count }) => format.number(count) },
      ]),
      write.figure(groupPeriodsFigure(analyst.groupPeriods(asked), subject)),
    ],
    findings: [t(text.range, { count: ranked.length, least, most, cleanest, dirtiest })],
  };
}

/** The stations among themselves, or the traces beside them. */
export function stationSection(campaign: Campaign): Section | undefined {
  const { asked, analyst, subject, write, amount } = campaign;
  if (asked.source === 'stations') return rankingSection(campaign);
  const compared = analyst.againstStation(asked);
  const figure = againstStationFigure(compared, subject);
  if (!figure) return undefined;
  const said = subject.t(text.compared, {
    personal: amount(compared.personalMean),
    station: amount(compared.stationMean),
    correlation: subject.format.number(compared.correlation, 2),
  });
  return { title: text.against, body: [write.paragraph(said), write.figure(figure)], findings: [said] };
}

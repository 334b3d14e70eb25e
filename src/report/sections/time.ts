import { greatest, least, median } from 'd3';
import type { TimeAbove } from '../../analysis';
import { messages } from '../../core/messages';
import { isPollutant } from '../../core/pollutants';
import { mapValues } from '../../core/records';
import { periodWords } from '../../figures/caption';
import { calendarFigure } from '../../figures/readings/calendar';
import { cycleFigures } from '../../figures/readings/cycle';
import { limitsFigure } from '../../figures/readings/limits';
import { overTimeFigure } from '../../figures/readings/over-time';
import { polarFigure } from '../../figures/readings/polar-plot';
import { roseFigure } from '../../figures/readings/rose';
import { trendFigure } from '../../figures/readings/trend';
import type { Campaign, Section } from '../campaign';

const text = messages('report.time', {
  title: { en: 'Over time', ja: '時間による変化' },
  wind: { en: 'Wind', ja: '風との関係' },
  dayRange: {
    en: 'Daily means ran from {least} on {cleanest} to {most} on {dirtiest}.',
    ja: '日平均は {least}（{cleanest}）から {most}（{dirtiest}）まで変わりました。',
  },
  notMonitoring: {
    en: 'The sensors measured only while they were out, on routes that may differ, so these charts show the campaign and not the whole day or year.',
    ja: '携帯センサーは持ち歩いた時間だけを測っており、経路も同じとは限りません。以下は測定した時間についての結果で、1 日や 1 年の全体を表すものではありません。',
  },
  means: {
    en: 'Means, medians and shares are over time, not over rows.',
    ja: '平均、中央値、割合は、行の数ではなく時間で重み付けしています。',
  },
  cycles: {
    en: 'The intervals of means by hour, weekday and month count whole days, since the readings of one day share its weather. They need three days.',
    ja: '時刻別・曜日別・月別の平均の信頼区間は、同じ日の測定値が天候を共有するため、1 日を 1 件として求めています。3 日以上の測定が必要です。',
  },
  trend: {
    en: 'The trend is the Theil–Sen slope, with Sen’s (1968) interval widened for the likeness of successive periods. Each station’s own offset is taken out, so one that opens or closes makes no trend.',
    ja: '長期傾向は Theil–Sen 法の傾きで、信頼区間は Sen (1968) の方法を系列相関の分だけ広げたものです。測定局の新設や廃止が傾向に見えないよう、局ごとの水準の差は除いています。',
  },
  polar: {
    en: 'The polar plot is a kernel regression on wind speed and direction (Henry et al. 2009), with its bandwidth chosen on held-out days. The wind is that measured with each reading, or else at the nearest station within 30 km.',
    ja: '風向・風速別の濃度はカーネル回帰（Henry et al. 2009）によるもので、平滑化の幅は学習に使わなかった日で選んでいます。風は測定値と同時に測ったもの、なければ 30 km 以内の最寄りの測定局のものです。',
  },
});

const [FEWEST_DAYS, WHOLE_DAY] = [6, 0.75];
/** With a smaller share of the days measured, a calendar is nearly blank. */
const LEAST_COVER = 0.15;

function limitsOf({ asked, analyst }: Campaign): TimeAbove[] {
  const pollutant = asked.choice.column;
  if (!isPollutant(pollutant)) return [];
  return analyst
    .timeAbove({ ...asked, pollutant })
    .filter(({ body, share }) => share >= 0 && (body !== 'japan' || asked.zone === 'Asia/Tokyo'));
}

export function timeSection(campaign: Campaign): Section {
  const { asked, analyst, subject, days, write, amount } = campaign;
  const fixed = asked.source === 'stations';
  // A station's last hours before an outage are no day's mean.
  const enough = fixed ? WHOLE_DAY * median(days, ({ hours }) => hours)! : 0;
  const whole = days.filter(({ hours }) => hours >= enough);
  const [cleanest, dirtiest] = [least(whole, ({ mean }) => mean)!, greatest(whole, ({ mean }) => mean)!];
  const dayOf = ({ key }: typeof cleanest): string => periodWords([key, key], subject);
  const dayRange =
    whole.length > 1 &&
    subject.t(text.dayRange, {
      least: amount(cleanest.mean),
      most: amount(dirtiest.mean),
      cleanest: dayOf(cleanest),
      dirtiest: dayOf(dirtiest),
    });
  // Walks now and then are no record of a trend, and a cycle of a few days is only their weather.
  const trend = fixed ? trendFigure(analyst.trend(asked), subject) : undefined;
  const variation = analyst.timeVariation(asked);
  const sure = mapValues(variation, (means) =>
    means.filter((own) => own.days >= FEWEST_DAYS).length > Math.max(2, means.length / 2) ? means : [],
  );
  const cycles = cycleFigures(sure, subject);
  const weekly = cycles.find(({ name }) => name === 'weekly-cycle');
  return {
    title: text.title,
    body: [
      write.paragraph(dayRange, !fixed && text.notMonitoring),
      write.figure(overTimeFigure(analyst.timeSeries(asked), subject)),
      write.figure(
        days.length >= FEWEST_DAYS &&
          days.length >= LEAST_COVER * (days.at(-1)!.key - days[0].key) &&
          calendarFigure(days, subject),
      ),
      write.figure(trend),
      write.figure(weekly),
      write.pairs([
        ...cycles.filter((figure) => figure !== weekly),
        limitsFigure(limitsOf(campaign), subject),
      ]),
    ],
    findings: [dayRange, trend?.subtitle],
    methods: [text.means, cycles.length > 0 && text.cycles, trend && text.trend],
  };
}

export function windSection({ asked, analyst, subject, write }: Campaign): Section | undefined {
  const [polar, rose] = [
    polarFigure(analyst.polarPlot(asked), subject),
    roseFigure(analyst.windRose(asked), subject),
  ];
  return rose && { title: text.wind, body: write.pairs([polar, rose]), methods: [polar && text.polar] };
}

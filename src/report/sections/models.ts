import { airDataOf, MODEL_NAMES, type AirData } from '../../air';
import { messages, note, type Note } from '../../core/messages';
import { decimalsFor } from '../../core/precision';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import {
  contenders,
  crossValidate,
  DEFAULT_RUN,
  ENTRY_NAMES,
  leaderboard,
  plainAnswer,
  splitNotes,
  splitStudy,
  STANDARD_RUNS,
  type Score,
  type Split,
} from '../../evaluation';
import type { Campaign, Section } from '../campaign';
import { html } from '../markup';
import { reportText } from '../text';

const text = messages('report.models', {
  title: { en: 'Model errors', ja: 'モデルの誤差' },
  purpose: {
    en: 'No figure above comes from these models. They tell how far a prediction can be trusted at a time or place that nobody measured, and are tested on the whole study.',
    ja: 'ここまでの結果に、これらのモデルは使っていません。測定していない時刻や場所の予測がどこまで信頼できるかを、スタディ全体で検証したものです。',
  },
  model: { en: 'Model', ja: 'モデル' },
  inUse: { en: '{name} (the default)', ja: '{name}（既定）' },
  reading: { en: 'By reading', ja: '測定値ごと' },
  minute: { en: 'By minute', ja: '1 分ごと' },
  walk: { en: 'By trace', ja: '軌跡ごと' },
  segment: { en: 'By segment', ja: '区間ごと' },
  coverage: { en: 'Inside the 90% interval', ja: '90% 区間の的中率' },
  method: {
    en: 'Each held-out reading is predicted by models that were fitted without its day, stretch or station. RMSE is the root of the mean squared error, and MAE the mean size of an error. By minute, trace and segment, means are compared; by segment, each trace’s own level is first taken off both sides.',
    ja: '検証用の測定値は、その日（区間、測定局）を除いて学習したモデルで予測します。RMSE は二乗平均平方根誤差、MAE は平均絶対誤差です。1 分ごと、軌跡ごと、区間ごとの誤差は平均値どうしの比較で、区間ごとでは先に各軌跡の水準を両方から差し引きます。',
  },
});

/** The error of one or two means is luck. */
const FEWEST_MEANS = 3;

const NAMES: Record<string, Note> = { ...MODEL_NAMES, ...ENTRY_NAMES };

/** Undefined where the study has nothing to hold out. */
function splitOf(data: AirData, ofStations: boolean): Split | undefined {
  try {
    return splitStudy(data, ofStations ? 'stations' : undefined);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

export function modelSection(
  { asked, subject: { t, format }, pollutant, measured: { unit }, write }: Campaign,
  progress: Progress,
): Section | undefined {
  const data = airDataOf(asked);
  const split = pollutant && splitOf(data, asked.source === 'stations');
  if (!split?.measured[pollutant!]) return undefined;
  const quantity = { measure: pollutant!, scale: asked.choice.scale, simulated: asked.simulated };
  const tried = crossValidate(data, { split, runs: STANDARD_RUNS }, progress);
  const entries = contenders(split, tried.entries, quantity.measure);
  const scores = leaderboard(split, entries, quantity);
  const { verdict, reasons } = plainAnswer(split, entries, quantity);
  const error = (value = NaN): string => format.number(value, decimalsFor(scores[0].mae, 3));
  const pooled = (split.protocol === 'stations' ? [] : (['minute', 'walk', 'segment'] as const)).flatMap(
    (support) => {
      const own = leaderboard(split, entries, { ...quantity, support });
      if (!(own[0]?.count >= FEWEST_MEANS)) return [];
      return {
        header: t(text[support]),
        unit: `RMSE, ${unit}`,
        cell: ({ id }: Score) => error(own.find((score) => score.id === id)?.rmse),
      };
    },
  );
  return {
    title: text.title,
    body: [
      write.paragraph(text.purpose),
      write.paragraph(note(reportText.sentence, { said: verdict }), ...reasons, ...splitNotes(split)),
      write.table(scores, [
        {
          header: t(text.model),
          words: true,
          cell: ({ id }) =>
            id === DEFAULT_RUN ? html`<b>${t(text.inUse, { name: NAMES[id] })}</b>` : t(NAMES[id]),
        },
        { header: t(text.reading), unit: `MAE, ${unit}`, cell: ({ mae }) => error(mae) },
        { header: t(text.reading), unit: `RMSE, ${unit}`, cell: ({ rmse }) => error(rmse) },
        ...pooled,
        { header: t(text.coverage), cell: ({ coverage }) => format.percent(coverage) },
      ]),
    ],
    methods: [text.method],
  };
}

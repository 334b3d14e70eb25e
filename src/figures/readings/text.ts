import type { Cycle } from '../../analysis';
import { messages } from '../../core/messages';

export const cycleText = messages<Cycle>('figure.cycle', {
  hour: { en: 'By hour of the day', ja: '時刻別' },
  weekHour: { en: 'Through the week', ja: '曜日・時刻別' },
  weekday: { en: 'By weekday', ja: '曜日別' },
  month: { en: 'By month', ja: '月別' },
});

export const figureText = messages('figure', {
  mean: { en: 'Mean', ja: '平均' },
  interval: { en: '95% interval', ja: '95% 信頼区間' },
  band: { en: '{from}{signed, select, true { to } other {–}}{to}', ja: '{from}〜{to}' },
  meanOfSteps: {
    en: '{label}, the mean of each {count, plural, one {{unit}} other {# {unit}s}}',
    ja: '{label}、{count} {unit, select, day {日} hour {時間} minute {分} other {秒}}ごとの平均',
  },
  groupByPeriod: {
    en: '{group} by {unit}',
    ja: '{group} × {unit, select, day {日} week {週} month {月} other {年}}',
  },
  periodMeanOf: {
    en: '{unit, select, day {Daily} week {Weekly} month {Monthly} other {Yearly}} mean of {label}{count, plural, =0 {} other {, the # highest}}',
    ja: '{label} の{unit, select, day {日} week {週} month {月} other {年}}平均{count, plural, =0 {} other {（上位 # 件）}}',
  },
  calendar: { en: 'Calendar', ja: 'カレンダー' },
  calendarIs: { en: 'Daily mean of {label}', ja: '{label} の日平均' },
  stripsAre: {
    en: 'Daily mean of {label}. A column is a week, from Monday down.',
    ja: '{label} の日平均。縦 1 列が 1 週間で、上が月曜日です。',
  },
  trend: { en: 'Trend', ja: '長期傾向' },
  trendIs: {
    en: '{course, select, rising {{label} is rising} falling {{label} is falling} other {No clear trend in {label}}}: {slope} a {unit, select, day {month} other {year}} ({low} to {high}){seasons, select, out {, with the seasons taken out.} other {. Under two years of readings cannot tell a trend from the seasons.}}',
    ja: '{label} {course, select, rising {は増加傾向です} falling {は減少傾向です} other {に明確な傾向はありません}}: {unit, select, day {1 か月} other {1 年}}あたり {slope}（{low}〜{high}）。{seasons, select, out {季節変動は除いてあります。} other {2 年未満の測定では、傾向と季節変動を区別できません。}}',
  },
  deseasoned: { en: 'Without the seasons', ja: '季節調整値' },
  theilSen: { en: 'Theil–Sen line', ja: 'Theil–Sen 回帰直線' },
  onOwnMean: {
    en: '{label}. Each station is judged on the mean that the level is set for.',
    ja: '{label}。測定局ごとに、基準が定める平均時間で判定しています。',
  },
  onSingleReadings: {
    en: '{label}. Single readings against levels set for longer means, so only indicative.',
    ja: '{label}。長時間平均の基準と瞬間値を比べているため、あくまで目安です。',
  },
  polar: { en: 'Polar plot', ja: '風向・風速別の濃度' },
  polarIs: {
    en: 'Mean {label} by where the wind came from, and its speed outwards from calm. Blank where under {hours} hours had such a wind.',
    ja: '風上の方角と風速（中心が無風）ごとの {label} の平均。その風が {hours} 時間未満のところは空白です。',
  },
  overTime: { en: 'Over time', ja: '時間変化' },
  spread: { en: '± one standard deviation', ja: '± 標準偏差' },
  timeAbove: { en: 'Time above the health levels', ja: '基準を超えた時間の割合' },
  who: { en: 'WHO: {level} over {hours} h', ja: 'WHO 指針値: {hours} 時間平均 {level}' },
  japan: { en: 'Japan: {level} over {hours} h', ja: '環境基準: {hours} 時間平均 {level}' },
  rose: { en: 'Pollution rose', ja: '風向別の濃度' },
  roseIs: {
    en: 'Petals point to where the wind came from. Length is how often, and colour the mean {label}. Calm: {calm}.',
    ja: '扇は風上を指します。長さは頻度、色は {label} の平均です。静穏: {calm}。',
  },
  compass: { en: 'N E S W', ja: '北 東 南 西' },
  againstStation: {
    en: 'The personal sensor against its nearest station',
    ja: '携帯センサーと最寄りの測定局',
  },
  againstStationIs: {
    en: '{label}. A dot is one trace near one station in one hour; on the dashed line the two agree.',
    ja: '{label}。点は軌跡・測定局・1 時間ごとの平均で、破線上なら両者は一致しています。',
  },
  personalSensor: { en: 'Personal sensor', ja: '携帯センサー' },
  nearestStation: { en: 'Nearest station', ja: '最寄りの測定局' },
});

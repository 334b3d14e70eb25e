import { messages } from '../../../core/messages';

export const dayText = messages('lifelog.day', {
  breathed: {
    en: '{day}: about {dose}\u00A0{unit} of {pollutant} breathed in',
    ja: '{day} に吸い込んだ {pollutant} は約\u00A0{dose}\u00A0{unit}',
  },
  shares: {
    en: 'Trips took {timeShare} of the {recorded} recorded, and gave {doseShare} of the dose.',
    ja: '記録された {recorded} のうち移動は {timeShare} で、吸入量では {doseShare} を占めます。',
  },
  sharesOfKnown: {
    en: 'That is for the {known} in which the air is known, of {recorded} recorded. Trips took {timeShare} of that time, and gave {doseShare} of the dose.',
    ja: '記録された {recorded} のうち、大気の値が分かる {known} についての量です。移動はその時間の {timeShare} で、吸入量では {doseShare} を占めます。',
  },
  inExplore: {
    en: 'Explore gives about {dose}\u00A0{unit} for this day’s readings.',
    ja: '「見る」では、この日の測定値による吸入量は約\u00A0{dose}\u00A0{unit} です。',
  },
  byActivity: {
    en: 'There breathing follows the pace alone; here, during a stay, it follows the activity.',
    ja: 'そちらは呼吸量を移動の速さだけで決め、こちらは滞在中の呼吸量を行動で決めています。',
  },
  alsoEstimated: {
    en: 'This page adds estimates for the time that the sensor missed.',
    ja: 'こちらには、センサーが測っていない時間の推定値も含まれます。',
  },
  stays: {
    en: '{stays, plural, one {# stay} other {# stays}} and {trips, plural, one {# trip} other {# trips}} on {day}',
    ja: '{day} の滞在は {stays} 回、移動は {trips} 回',
  },
  noAir: {
    en: 'Add station or sensor readings for this day to see what was breathed.',
    ja: 'この日の測定局やセンサーのデータを追加すると、吸い込んだ量がわかります。',
  },
  commuter: { en: 'A simulated commuter’s week.', ja: '通勤者の 1 週間の模擬データです。' },
  noTrace: { en: 'There is no trace to tell the day from', ja: '一日をたどるための軌跡がありません' },
  needTrace: {
    en: 'Add a GPS trace or a Google Timeline export. It also places the photos that have no position.',
    ja: 'GPS の軌跡や Google タイムラインを追加してください。位置情報のない写真の場所も決まります。',
  },
  airChart: { en: 'The air through the day', ja: '一日の空気' },
  airChartUnit: {
    en: '{pollutant}, {unit}, coloured by what was being done',
    ja: '{pollutant}（{unit}）。色はそのときの行動',
  },
  doseChart: { en: 'Dose by activity and trip', ja: '行動・移動ごとの吸入量' },
  doseChartUnit: { en: '{pollutant} breathed in, {unit}', ja: '吸い込んだ {pollutant}（{unit}）' },
  starred: {
    en: '* marks an outdoor estimate for time under a roof',
    ja: '* は屋内・車内の時間で、屋外の推定値',
  },
  story: { en: 'The day, step by step', ja: '一日の流れ' },
  unrecorded: { en: 'Not recorded for {duration}', ja: '{duration} の記録なし' },
  unsure: { en: 'unsure', ja: '判定保留' },
  inferred: {
    en: 'Inferred from silence: {share} of it was observed',
    ja: '記録の途切れから推定（記録があるのは {share}）',
  },
  corrected: { en: 'corrected', ja: '修正済み' },
  perhaps: { en: '{activity}?', ja: '{activity}？' },
  whatWasIt: {
    en: 'What was this? The rules learn from your answer.',
    ja: '何をしていましたか。回答からルールが学習します。',
  },
  automatic: { en: 'Leave it to the rules', ja: 'ルールに任せる' },
  saveStays: { en: 'All stays (CSV)', ja: 'すべての滞在（CSV）' },
  saveDay: { en: 'This day (CSV)', ja: 'この日（CSV）' },
  doseMethod: {
    en: 'The dose is concentration × breathing rate × time, minute by minute. Stays count as sitting, and leisure as strolling. On a trip the breathing rate follows the pace. Nothing is counted where the trace has a gap.',
    ja: '吸入量は、濃度 × 呼吸量 × 時間を 1 分ごとに合計したものです。滞在は座位、余暇はゆっくりした歩行の呼吸量で計算し、移動中の呼吸量は速さで決まります。軌跡が途切れている間は数えません。',
  },
  airMethod: {
    en: 'The concentration comes from the person’s own sensor where there is one, and else from the air map. The map describes the street, so time under a roof is marked as an outdoor estimate.',
    ja: '濃度には、本人のセンサーの値があればそれを、なければ空気の地図の値を使います。地図は屋外の値なので、屋内や車内の時間は「屋外の推定値」と表示します。',
  },
});

export const peopleText = messages('lifelog.people', {
  title: { en: 'Whose traces these are', ja: '軌跡の持ち主' },
  how: {
    en: 'Traces that name nobody are taken as one person’s, unless they were in different places at the same time.',
    ja: '名前のない軌跡は、同じ時刻に別の場所にいた場合を除き、同じ人のものとして扱います。',
  },
  name: { en: 'This person’s name', ja: 'この人の名前' },
  rename: { en: 'Save the name', ja: '名前を保存' },
  merge: { en: 'Merge the two', ja: '同じ人にまとめる' },
  traces: {
    en: '{count, plural, one {Their trace} other {One of their # traces}}',
    ja: 'この人の軌跡（{count, number} 本）',
  },
  belongsTo: { en: 'It belongs to', ja: 'その軌跡の持ち主' },
  somebodyElse: { en: 'Somebody else', ja: '別の人' },
  numbered: { en: 'Person {number}', ja: '人物 {number}' },
  changed: { en: 'Saved whose traces these are.', ja: '軌跡の持ち主を保存しました。' },
});

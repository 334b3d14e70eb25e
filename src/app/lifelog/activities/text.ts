import { messages } from '../../../core/messages';

export const termText = messages('lifelog.term', {
  night: { en: 'at night', ja: '夜中に到着' },
  morning: { en: 'in the morning', ja: '朝に到着' },
  midday: { en: 'at midday', ja: '昼に到着' },
  afternoon: { en: 'in the afternoon', ja: '午後に到着' },
  evening: { en: 'in the evening', ja: '晩に到着' },
  brief: { en: 'brief', ja: 'ごく短い' },
  short: { en: 'short', ja: '短い' },
  medium: { en: 'a few hours', ja: '数時間' },
  long: { en: 'long', ja: '長い' },
  weekday: { en: 'on a weekday', ja: '平日' },
  weekend: { en: 'at the weekend', ja: '週末' },
  seldom: { en: 'seldom visited', ja: 'めったに行かない' },
  often: { en: 'often visited', ja: 'よく行く' },
  awake: { en: 'not slept at', ja: '泊まらない場所' },
  asleep: { en: 'slept at', ja: '夜を過ごす場所' },
  usuallyShort: { en: 'usually not for long', ja: 'ふだんは短時間' },
  usuallyLong: { en: 'usually for hours', ja: 'ふだんは長時間' },
  usuallyAllDay: { en: 'usually all day', ja: 'ふだんは終日' },
});

export const inputText = messages('lifelog.input', {
  arrival: { en: 'Arrival, hour of the day', ja: '到着時刻（時）' },
  duration: { en: 'Duration, minutes', ja: '滞在時間（分）' },
  weekend: { en: 'Weekend (1) or not (0)', ja: '週末（1）か平日（0）か' },
  returns: { en: 'How often: share of days with a return', ja: '頻度（再訪した日の割合）' },
  nights: { en: 'How late: share of nights spent there', ja: '夜の滞在（そこで過ごした夜の割合）' },
  usualDuration: { en: 'Usual minutes a day there', ja: 'ふだんの 1 日の滞在時間（分）' },
});

export const activitiesText = messages('lifelog.activities', {
  found: {
    en: '{stays, plural, one {# stay} other {# stays}} at {places, plural, one {# place} other {# places}}',
    ja: '{places, number} か所で {stays, number} 回の滞在',
  },
  state: {
    en: '{unsure, plural, =0 {None is} one {# is} other {# are}} unsure. {corrected, plural, =0 {The rules {table, plural, =0 {are as written} other {have learned from your table}}, and learn from each stay that you correct.} one {The rules have learned from # correction.} other {The rules have learned from # corrections.}}',
    ja: '判定保留は {unsure, number} 件です。{corrected, plural, =0 {ルールは{table, plural, =0 {初期状態} other {表から学習済み}}で、滞在を修正するたびに学習します。} other {ルールは # 件の修正から学習しました。}}',
  },
  shown: { en: 'What to show', ja: '表示内容' },
  stays: { en: 'Stays', ja: '滞在' },
  rules: { en: 'Rules', ja: 'ルール' },
  memberships: { en: 'Memberships', ja: '所属度' },
  surfaces: { en: 'Surfaces', ja: '出力面' },
  arrival: { en: 'Arrival', ja: '到着' },
  duration: { en: 'Duration', ja: '時間' },
  place: { en: 'Place', ja: '場所' },
  radius: {
    en: 'The stay’s radius is {radius} m, and fixes cover {share} of its time.',
    ja: '滞在の半径は {radius} m で、測位の記録があるのは滞在時間の {share} です。',
  },
  activity: { en: 'Activity', ja: '行動' },
  score: { en: 'Score', ja: 'スコア' },
  noStays: { en: 'There are no stays on this day.', ja: 'この日の滞在はありません。' },
  because: { en: 'The rule that fires most: {rule}.', ja: '最も強く当てはまるルール: {rule}。' },
  fromFile: {
    en: 'The trace’s own file gives this place its name.',
    ja: 'この場所の名前は、軌跡のファイルに記録されていたものです。',
  },
  and: { en: ', ', ja: '・' },
  threshold: { en: 'Unsure below a score of', ja: '判定保留とするスコア' },
  finding: { en: 'How stays are found', ja: '滞在の検出方法' },
  stayRule: { en: 'Rule', ja: '方式' },
  robust: { en: 'Robust', ja: 'ノイズに強い' },
  anchor: { en: 'Plain', ja: '単純' },
  within: { en: 'Within', ja: '範囲' },
  atLeast: { en: 'For at least', ja: '最短の時間' },
  stayMethod: {
    en: 'The robust rule finds the likeliest division of the whole trace into rests and travel, so it holds through stray fixes and a silent phone, and it knows where nights are spent. Chebyshev’s inequality then bounds each stay’s radius, and neighbouring stays become one place.',
    ja: '「ノイズに強い」方式は、軌跡全体を最も確からしい形で滞在と移動に分けます。夜を過ごす場所も手がかりにするため、外れた測位点や記録の途切れがあっても滞在を保ちます。滞在の半径はチェビシェフの不等式で求め、近くの滞在は同じ場所にまとめます。',
  },
  byTime: {
    en: 'These rules use arrival and duration. With three days of a trace, nights included, they also use how each place is visited.',
    ja: 'このルールは到着時刻と滞在時間を使います。夜を含む 3 日分の軌跡があれば、各場所の訪れ方も使います。',
  },
  byPlace: {
    en: 'The trace is long enough for the rules to use the weekday, and how often and how late each place is visited.',
    ja: '軌跡が十分に長いため、曜日と、各場所を訪れる頻度や夜の滞在もルールに使っています。',
  },
  when: { en: 'If a stay is', ja: '条件' },
  concludes: { en: 'then it is', ja: '結論' },
  firing: { en: 'Firing', ja: '適合度' },
  firingIs: { en: 'Firing is for the stay at {time}.', ja: '適合度は {time} からの滞在についての値です。' },
  membership: {
    en: 'Membership, from 0 to 1. Dashed lines show it before learning.',
    ja: '所属度（0〜1）。破線は学習前の形です。',
  },
  surface: { en: 'Score by arrival hour and minutes stayed', ja: '到着時刻と滞在時間（分）ごとのスコア' },
  ring: { en: 'The ring is the stay at {time}.', ja: '輪は {time} からの滞在です。' },
  forPlace: { en: 'Knowing this stay’s place and weekday', ja: 'この滞在の場所と曜日を考慮する' },
  forPlaceHint: {
    en: 'The labels do know them. While this is off, the surfaces show what arrival and duration alone would say.',
    ja: '実際の判定では考慮しています。オフの間は、到着時刻と滞在時間だけで判定した場合の出力を表示します。',
  },
  anfisMethod: {
    en: 'An ANFIS scores each activity by first-order Sugeno rules over Gaussian memberships. Corrections train it: least squares sets what the rules conclude, and gradient descent moves the memberships.',
    ja: 'ANFIS は、ガウス型の所属関数と 1 次の菅野型ルールで各行動のスコアを求めます。修正から学習する際は、ルールの結論を最小二乗法で、所属関数を勾配降下法で調整します。',
  },
});

export const trainingText = messages('lifelog.training', {
  title: { en: 'Learning from a table', ja: '表からの学習' },
  how: {
    en: 'The rules can learn from a travel diary: a table with start_min (after midnight), duration_min and activity (work, leisure, eating or home).',
    ja: '行動日誌からルールを学習できます。start_min（0 時からの分）、duration_min、activity（work・leisure・eating・home）の列を持つ表を使います。',
  },
  train: { en: 'Train from a table', ja: '表から学習' },
  name: { en: 'Name the stays in a table', ja: '表の滞在を判定' },
  forget: { en: 'Forget the table', ja: '表からの学習を取り消す' },
  forgotten: { en: 'The rules have forgotten the table.', ja: '表からの学習を取り消しました。' },
  headline: {
    en: 'Rules learned from {count, plural, one {# stay} other {# stays}}',
    ja: '{count, number} 件の滞在から学習したルール',
  },
  addTrace: {
    en: 'Add a trace to this study, and they will name its stays.',
    ja: 'このスタディに軌跡を追加すると、その滞在をこのルールで判定します。',
  },
  trained: {
    en: 'The rules have learned from {count, plural, one {# stay} other {# stays}} in {file}.',
    ja: '{file} の滞在 {count, number} 件からルールを学習しました。',
  },
  tooMany: {
    en: '{file} has more than {limit, number} stays. Take a sample of them.',
    ja: '{file} の滞在が {limit, number} 件を超えています。一部を抜き出してください。',
  },
  testing: { en: 'Testing on stays left out of training…', ja: '学習に使わない滞在で検証しています…' },
  tooFew: { en: 'A test needs {least} stays or more.', ja: '検証には {least} 件以上の滞在が必要です。' },
  written: { en: 'As written', ja: '初期ルール' },
  learned: { en: 'Trained', ja: '学習後' },
  macro: { en: 'Mean', ja: '平均' },
  scores: {
    en: 'F1 runs from 0 to 1, and higher is better. Each third of the table was named by rules trained on the rest.',
    ja: 'F1 は 0〜1 で、高いほど良い値です。表を 3 つに分け、残りで学習したルールでそれぞれを判定しています。',
  },
  byPlace: {
    en: 'The use of each place tells home and work. The table then divides the rest between eating and leisure.',
    ja: '自宅と仕事は場所の使われ方から判定し、残りを表からの学習で食事と余暇に分けます。',
  },
});

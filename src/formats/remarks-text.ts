/** What an import that succeeds has to say. */
export const remarks = {
  andOthers: {
    en: '{file} and {count, plural, one {# other file} other {# other files}}',
    ja: '{file} ほか {count, number} ファイル',
  },
  simulated: { en: 'These values are simulated.', ja: 'これらの値は模擬データです。' },
  zoneTaken: {
    en: '{file}: times without a zone were read as {zone}{from, select, coordinates {, the zone of the coordinates} others {, the zone of the other data} standard {, local standard time} other {}}.',
    ja: '{file}: タイムゾーンのない時刻を、{from, select, coordinates {座標に基づき } others {ほかのデータに合わせて } standard {現地の標準時 } other {}}{zone} として読みました。',
  },
  hourEnding: {
    en: '{file}: times mark the end of each hour, and were moved to its start.',
    ja: '{file}: 時刻は各 1 時間の終わりを表すため、始まりの時刻に直しました。',
  },
  averaged: {
    en: '{file}: station readings were averaged by the hour.',
    ja: '{file}: 測定局の値を 1 時間ごとに平均しました。',
  },
  daily: {
    en: '{file}: the readings are days apart. Each stands for one hour only, so daily means leave the other hours empty.',
    ja: '{file}: 測定値の間隔が 1 日以上です。各値は 1 時間分として扱うため、日平均値の場合はほかの時間が欠測になります。',
  },
  unitTaken: {
    en: '{file}: "{column}" names no unit, and its values fit only {unit}, so it was converted from that.',
    ja: '{file}: 「{column}」には単位がなく、値の大きさから {unit} とみなして換算しました。',
  },
  unitsAssumed: {
    en: '{file}: these name no unit, and were read in the usual one: {names}. Correct any that is in another (--column).',
    ja: '{file}: 次の列には単位がないため、通常の単位として読みました: {names}。違う場合は指定してください（--column）。',
  },
  keptApart: {
    en: '{file}: kept as written, since the heading or the unit does not show that it is the air: {names}. Give the role and unit of any that is (--column).',
    ja: '{file}: 次の列は、見出しや単位から大気の値と確認できないため、そのまま残しました: {names}。大気の値であれば、内容と単位を指定してください（--column）。',
  },
  noPollutant: {
    en: '{file}: no column was read as a pollutant. If one holds a pollutant, say which (--column).',
    ja: '{file}: 汚染物質として読み込んだ列はありません。該当する列があれば指定してください（--column）。',
  },
  columnsLeftOut: {
    en: '{file}: these columns were left out: {names}.',
    ja: '{file}: 次の列は読み込みませんでした: {names}。',
  },
  markedInvalid: {
    en: '{file}: {count, plural, one {# value that "{column}" marks as invalid counts} other {# values that "{column}" marks as invalid count}} as missing.',
    ja: '{file}: 「{column}」で無効とされた {count, number} 個の値を欠測としました。',
  },
  codesForMissing: {
    en: '{file}: {count, plural, one {# cell holds} other {# cells hold}} {code}, a code for no value, and {count, plural, one {counts} other {count}} as missing.',
    ja: '{file}: 欠測を表す値 {code} のセル {count, number} 個を欠測としました。',
  },
  rounded: {
    en: '{file}: the figures of "{column}" were rounded to seven digits.',
    ja: '{file}: 「{column}」の数値を有効数字 7 桁に丸めました。',
  },
  sensorsTold: {
    en: '{file}: the rows hold several tracks, and "{column}" tells their sensors apart.',
    ja: '{file}: 複数の軌跡が混在しているため、「{column}」でセンサーを区別しました。',
  },
  rodeTogether: {
    en: '{count} logs were taken at one time along one track, and became one trace: {names}.',
    ja: '{count} 件の記録は同じ軌跡で同時に測定されたため、1 本にまとめました: {names}。',
  },
  answeredBefore: {
    en: '{file}: read with your answers for earlier files with the same headings.',
    ja: '{file}: 同じ見出しのファイルに対する以前の回答を使いました。',
  },
  lowCost: {
    en: '{file}: these are fixed low-cost sensors, which are not calibrated and read high in damp air. To calibrate one, read it as a trace (--kind).',
    ja: '{file}: 校正されていない固定式の簡易センサーで、湿度が高いと高めに出ます。校正するには軌跡として読み込んでください（--kind）。',
  },
  openair: {
    en: '{file}: taken as one of openair’s imports from a network, whose gases are in µg/m³. Correct any that is not (--column).',
    ja: '{file}: openair で測定網から取得した表とみなし、ガスの単位を µg/m³ としました。違う場合は指定してください（--column）。',
  },
  purpleAir: {
    en: '{file}: a PurpleAir reads high until it is calibrated. The US EPA’s correction is for its cf_1 channel, which is read as PM2.5 only where there is no atm channel or you choose it (--column).',
    ja: '{file}: PurpleAir は校正するまで高めに出ます。米国 EPA の補正式は cf_1 の列が対象です。この列は、atm の列がないか、指定した場合（--column）に PM2.5 として読みます。',
  },
  damagedSentences: {
    en: '{file}: {count, plural, one {# sentence is cut short or fails its checksum, and was} other {# sentences are cut short or fail their checksum, and were}} left out.',
    ja: '{file}: 途切れているかチェックサムの合わない {count, number} 文を除きました。',
  },
  noFix: {
    en: '{file}: {count, plural, one {# point from when the receiver had no fix was} other {# points from when the receiver had no fix were}} left out.',
    ja: '{file}: 測位できていない {count, number} 点を除きました。',
  },
  tooManyTags: {
    en: '{file}: "{column}" holds more than {limit, number} different texts, and was left out.',
    ja: '{file}: 「{column}」は {limit, number} 種類を超える文字列を含むため、読み込みませんでした。',
  },
  listed: {
    en: 'Read a list of {count, plural, one {# station} other {# stations}}.',
    ja: '{count, number} 局の測定局一覧を読み込みました。',
  },
  stationMoved: {
    en: '{file}: {count, plural, one {station {station} has more than one position} other {# stations, such as {station}, have more than one position}}. The first is used. Moving sensors should be read as traces.',
    ja: '{file}: {station} など {count, number} 局に複数の位置があり、最初の位置を使いました。移動するセンサーは軌跡として読み込んでください。',
  },
  unplacedStations: {
    en: '{count, plural, one {# station has} other {# stations have}} no position: {names}. The readings are kept; add a station list to place them.',
    ja: '{count, number} 局の位置が不明です: {names}。測定値は残してあります。測定局一覧を追加すると位置が決まります。',
  },
  unplacedRows: {
    en: '{count, plural, one {# row has} other {# rows have}} no position. A GPS track of the same time would place them.',
    ja: '{count, number} 行に位置がありません。同じ時間帯の GPS の軌跡を追加すると位置が決まります。',
  },
  emptyTracks: {
    en: '{file}: {count, plural, one {# track is} other {# tracks are}} empty.',
    ja: '{file}: 空の軌跡が {count, number} 本あります。',
  },
  untimedPoints: {
    en: '{file}: {count, plural, one {# point has no time and was} other {# points have no time and were}} left out.',
    ja: '{file}: 時刻のない {count, number} 点を除きました。',
  },
  repeatedRows: {
    en: '{count, plural, one {# row was there already, and was} other {# rows were there already, and were}} not added again.',
    ja: '{count, number} 行はすでにあるため、追加しませんでした。',
  },
  replacedRows: {
    en: '{count, plural, one {# row gives} other {# rows give}} other values for a station and hour already read. The later values are used.',
    ja: '{count, number} 行は、同じ測定局・同じ時刻に別の値を持っています。後から読んだ値を使いました。',
  },
  split: {
    en: '{file}: split into {count, number} traces at pauses and days.',
    ja: '{file}: 中断と日付の区切りで {count, number} 本の軌跡に分けました。',
  },
  joined: {
    en: '{count, plural, one {# row} other {# rows}} of "{log}" took positions from the track "{track}".',
    ja: '「{log}」の {count, number} 行に、軌跡「{track}」の位置を付けました。',
  },
  readAgain: {
    en: '{file} was imported before. This reading of it takes the place of that one.',
    ja: '{file} は取り込み済みです。今回読み込んだ内容で置き換えます。',
  },
  nothingNew: {
    en: 'Every row was there already, so nothing changes.',
    ja: 'すべての行がすでにあるため、変更はありません。',
  },
  stillRemoved: {
    en: '{count, plural, one {# station was} other {# stations were}} removed from this study, and will stay out until that is undone: {names}.',
    ja: '{count, number} 局はこのスタディから外してあり、元に戻すまで使われません: {names}。',
  },
  otherClock: {
    en: '{file}: recorded in another time zone, and left for a separate study.',
    ja: '{file}: 別のタイムゾーンの記録のため、別のスタディに取り込みます。',
  },
};

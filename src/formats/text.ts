import { messages } from '../core/messages';
import { remarks } from './remarks-text';

const refusals = {
  tooLarge: {
    en: '{file} is {size, number} MB, and the limit for its format is {limit, number} MB. Split it into smaller files.',
    ja: '{file} は {size, number} MB あり、この形式の上限 {limit, number} MB を超えています。ファイルを分割してください。',
  },
  unpacksTooLarge: {
    en: '{file} unpacks to more than the limit of {limit, number} MB. Import it in parts.',
    ja: '{file} は展開すると上限の {limit, number} MB を超えます。分けて読み込んでください。',
  },
  archivesTooDeep: {
    en: '{file} holds zips within zips, more than the limit of {limit} deep. Unpack it first.',
    ja: '{file} は zip の中に zip があり、上限の {limit} 段を超えています。先に展開してください。',
  },
  xmlTooDeep: {
    en: '{file} has elements nested more than the limit of {limit} deep, so it is not a track.',
    ja: '{file} は要素の入れ子が上限の {limit} 段を超えており、軌跡として読めません。',
  },
  tooDeep: {
    en: '{file} is nested more than the limit of {limit} deep, so it is not a table of readings.',
    ja: '{file} は入れ子が上限の {limit} 段を超えており、測定値の表として読めません。',
  },
  tooManyRows: {
    en: '{file} has more than the limit of {limit, number} rows. Split it, or save it as CSV.',
    ja: '{file} は上限の {limit, number} 行を超えています。分割するか、CSV で保存してください。',
  },
  manyParameters: {
    en: '{file} names more than {limit} parameters. Check which column holds the parameter.',
    ja: '{file} の測定項目が {limit} 種類を超えています。測定項目の列を確認してください。',
  },
  endlessRow: {
    en: '{file}, line {line}: the row is longer than 1 MB, so this is not a table.',
    ja: '{file} の {line} 行目: 1 行が 1 MB を超えており、表として読めません。',
  },
  damaged: {
    en: '{file} is a damaged or password-protected {format} file.',
    ja: '{file} は壊れているか、パスワード付きの {format} ファイルです。',
  },
  unreadable: {
    en: '{file} is not valid {format}: {detail}',
    ja: '{file} を {format} として読めません: {detail}',
  },
  unknownFormat: {
    en: '{file}: not a format that holds readings. Tables are read from CSV, TSV, XLSX, Parquet and JSON.',
    ja: '{file}: 測定値を読み込める形式ではありません。表は CSV、TSV、XLSX、Parquet、JSON に対応しています。',
  },
  emptyFile: { en: '{file}: the file is empty.', ja: '{file}: ファイルが空です。' },
  noFiles: { en: 'There are no files to read.', ja: '読み込むファイルがありません。' },
  noRows: { en: '{file}: no rows of data.', ja: '{file}: データの行がありません。' },
  statusApart: {
    en: '{file}: "{column}" is not followed by its Status column, which gives its unit. Keep the columns in the order of the download.',
    ja: '{file}: 「{column}」の右隣に、単位を示す Status の列がありません。列はダウンロードしたときの順にしてください。',
  },
  detailsMoved: {
    en: '{file}: "{label}" is not in the first column, so the sites cannot be told. Keep the columns in the order of the download.',
    ja: '{file}: 「{label}」が最初の列にないため、測定局を特定できません。列はダウンロードしたときの順にしてください。',
  },
  noHeader: {
    en: '{file}: no header row with columns such as {columns}.',
    ja: '{file}: {columns} などの列名を持つ見出し行が見つかりません。',
  },
  noColumn: {
    en: '{file}: no "{column}" column. Its columns are: {found}.',
    ja: '{file}: 「{column}」の列がありません。見つかった列: {found}',
  },
  onlyTimes: {
    en: '{file}: times, but no positions or readings. Its columns are: {found}.',
    ja: '{file}: 時刻だけで、位置も測定値もありません。見つかった列: {found}',
  },
  notReadings: {
    en: '{file}: no readings and no positions. Its columns are: {found}. If one holds readings, say what of (--column).',
    ja: '{file}: 測定値も位置もありません。見つかった列: {found}。測定値の列があれば、その内容を指定してください（--column）。',
  },
  hoursAcross: {
    en: '{file} has the hours of a day across its columns. That layout is not read: give it a row for each hour.',
    ja: '{file} は 1 日の各時刻が列として横に並んでいます。この形式は読めません。1 時間を 1 行にしてください。',
  },
  stationsAcross: {
    en: '{file} names pollutants in "{column}", and seems to have its stations across its columns. That layout is not read: give it the columns time, station, parameter and value, or say which are the parameter and the value (--column).',
    ja: '{file} は「{column}」に測定項目があり、測定局が列として横に並んでいるようです。この形式は読めません。日時・測定局・測定項目・測定値の列にするか、測定項目と測定値の列を指定してください（--column）。',
  },
  sideBySide: {
    en: '{file} has several logs side by side, each with its own times. That layout is not read: export them one to a file.',
    ja: '{file} は時刻の異なる複数の記録が横に並んでいます。この形式は読めません。1 件ずつ書き出してください。',
  },
  severalLogs: {
    en: '{file}, line {line}: another log starts here, with a start time of its own. Save each in its own file.',
    ja: '{file} の {line} 行目: 開始時刻の異なる別の記録が始まっています。1 件ずつ別のファイルにしてください。',
  },
  manyTables: {
    en: '{file} holds more than the limit of {limit} tables with different headings. Split it.',
    ja: '{file} は見出しの異なる表が上限の {limit} 個を超えています。分割してください。',
  },
  wrongUnit: {
    en: '{file}: the unit of "{column}" cannot be converted to that of {name}.',
    ja: '{file}: 「{column}」の単位は {name} の単位に換算できません。',
  },
  mixedUnits: {
    en: '{file}: "{column}" is in {unit} in some rows and in {other} in others. Use one unit, or the columns parameter, value and unit.',
    ja: '{file}: 「{column}」の単位が行によって {unit} と {other} に分かれています。単位をそろえるか、測定項目・測定値・単位の列に分けてください。',
  },
  ambiguousNumber: {
    en: '{file}, line {line}: in "{cell}" the mark could be a decimal one or separate thousands. Choose the decimal mark (--decimal).',
    ja: '{file} の {line} 行目: 「{cell}」の記号が小数点か桁区切りか判断できません。小数点を指定してください（--decimal）。',
  },
  ambiguousDate: {
    en: '{file}, line {line}: the date "{cell}" is ambiguous: it could be {one} or {other}. Choose the order of day and month (--date-order).',
    ja: '{file} の {line} 行目: 日付「{cell}」は {one} とも {other} とも読めます。年月日の順序を指定してください（--date-order）。',
  },
  mixedDates: {
    en: '{file}, line {line}: the date "{cell}" does not fit the order of day and month of the other dates.',
    ja: '{file} の {line} 行目: 日付「{cell}」は、ほかの日付の年月日の順序と合いません。',
  },
  mixesSimulated: {
    en: '{file} holds simulated values, which are never mixed with real ones. Import it by itself.',
    ja: '{file} は模擬データを含みます。実測値とは混ぜられないため、単独で読み込んでください。',
  },
  noZone: {
    en: '{file}: its times name no zone, and there are no coordinates to take one from. Choose the time zone (--zone), or add its GPS track or station list.',
    ja: '{file}: 時刻にタイムゾーンがなく、手がかりになる座標もありません。タイムゾーンを指定する（--zone）か、GPS の軌跡や測定局一覧を一緒に読み込んでください。',
  },
  unknownZone: {
    en: '"{zone}" is not a time zone. Use a name such as Asia/Tokyo, or an offset such as +09:00.',
    ja: '「{zone}」はタイムゾーンではありません。Asia/Tokyo のような名前か、+09:00 のような時差を指定してください。',
  },
};

/** Each as the preview asks it, and as a command tells it. */
const questions = {
  whichGasUnit: {
    en: 'Which unit {count, plural, one {is} other {are}} {names} in? Europe and China mostly use µg/m³, and the Americas and Japan ppb or ppm.',
    ja: '{names} の単位は何ですか。欧州や中国では µg/m³、日本や米州では ppb か ppm が一般的です。',
  },
  noGasUnit: {
    en: '{file}: nothing says which unit {names} {count, plural, one {is} other {are}} in, and it could be ppb or µg/m³. Give the unit (--gas-unit ppb or --gas-unit ug/m3).',
    ja: '{file}: {names} の単位が不明で、ppb とも µg/m³ とも読めます。単位を指定してください（--gas-unit）。',
  },
  whichUnit: { en: 'Which unit is “{heading}” in?', ja: '「{heading}」の単位は何ですか。' },
  noUnit: {
    en: '{file}: nothing says which unit "{heading}" is in, and it could be any of {units}. Give the unit (such as --column "{option}").',
    ja: '{file}: 「{heading}」の単位が不明で、{units} のどれとも読めます。単位を指定してください（例: --column "{option}"）。',
  },
  whichInlet: {
    en: 'Which size did the inlet let through? The instrument logs only “{label}”.',
    ja: 'どの粒径のインレットを使いましたか。機器の記録は「{label}」だけです。',
  },
  noInlet: {
    en: '{file}: the instrument does not record which size of particle its inlet passes. Give the size (--column {label}=pm25, pm10 or pm1).',
    ja: '{file}: インレットの粒径が記録されていません。粒径を指定してください（--column {label}=pm25、pm10、pm1）。',
  },
  keepAsWritten: { en: 'Keep as it is', ja: 'そのまま残す' },
};

const faults = {
  atLine: { en: '{file}, line {line}: {cause}', ja: '{file} の {line} 行目: {cause}' },
  notTime: { en: '"{cell}" is not a date and time.', ja: '「{cell}」は日時として読めません。' },
  notNumber: {
    en: '"{cell}" in {column} is not a number.',
    ja: '{column} の「{cell}」は数値ではありません。',
  },
  outOfRange: { en: '"{cell}" in {column} is out of range.', ja: '{column} の「{cell}」は範囲外です。' },
  emptyCell: { en: '{column} has no value.', ja: '{column} に値がありません。' },
  wrongWidth: {
    en: 'the row has {count, plural, one {# cell} other {# cells}} and the header has {width}.',
    ja: '見出しは {width} 列ですが、この行は {count} 列です。',
  },
  rowsLeftOut: {
    en: '{count, plural, one {# bad row was left out.} other {# bad rows were left out. The first:}} {first}',
    ja: '読めない {count, number} 行を除きました。最初の例: {first}',
  },
  cellsLeftOut: {
    en: '{count, plural, one {# bad cell counts as missing.} other {# bad cells count as missing. The first:}} {first}',
    ja: '読めないセル {count, number} 個を欠測としました。最初の例: {first}',
  },
};

export const text = messages('formats', { ...refusals, ...questions, ...faults, ...remarks });

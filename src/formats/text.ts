import { messages } from '../core/messages';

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
    en: '{file} is nested too deeply to be a table of readings.',
    ja: '{file} は入れ子が深すぎて、測定値の表として読めません。',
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

const remarks = {
  andOthers: {
    en: '{file} and {count, plural, one {# other file} other {# other files}}',
    ja: '{file} ほか {count, number} ファイル',
  },
  simulated: { en: 'These values are simulated.', ja: 'これらの値は模擬データです。' },
  zoneTaken: {
    en: '{file}: times without a zone were read as {zone}{from, select, coordinates {, the zone of the coordinates} others {, the zone of the other data} other {}}.',
    ja: '{file}: タイムゾーンのない時刻を、{from, select, coordinates {座標に基づき } others {ほかのデータに合わせて } other {}}{zone} として読みました。',
  },
  hourEnding: {
    en: '{file}: times mark the end of each hour, and were moved to its start.',
    ja: '{file}: 時刻は各 1 時間の終わりを表すため、始まりの時刻に直しました。',
  },
  averaged: {
    en: '{file}: station readings were averaged by the hour.',
    ja: '{file}: 測定局の値を 1 時間ごとに平均しました。',
  },
  unitTaken: {
    en: '{file}: "{column}" names no unit, and its values fit only {unit}, so it was converted from that.',
    ja: '{file}: 「{column}」には単位がなく、値の大きさから {unit} とみなして換算しました。',
  },
  keptApart: {
    en: '{file}: index values, counts and units that cannot be converted are kept apart from concentrations: {names}.',
    ja: '{file}: 指数、個数、換算できない単位の列は、濃度とは別に残しました: {names}',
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

export const text = messages('formats', { ...refusals, ...faults, ...remarks });

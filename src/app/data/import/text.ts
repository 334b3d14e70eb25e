import { messages, type Note } from '../../../core/messages';

const picking = {
  dropHere: {
    en: 'Drop files, folders or zips anywhere',
    ja: 'ファイル、フォルダー、zip を画面のどこかにドロップ',
  },
  examples: { en: 'Save example files', ja: 'サンプルファイルを保存' },
  whatFits: {
    en: 'Station tables, sensor logs, GPS tracks, photos, streets and flood data',
    ja: '測定局の表、センサーの記録、GPS の軌跡、写真、道路、浸水データ',
  },
  chooseFiles: { en: 'Choose files', ja: 'ファイルを選ぶ' },
  chooseFolder: { en: 'Choose a folder', ja: 'フォルダーを選ぶ' },
  whichFiles: { en: 'Which files can I import?', ja: '取り込めるファイル' },
  aboutTables: {
    en: 'Tables: any CSV, TSV, XLSX, Parquet or JSON with a time and headings such as lat, lon and PM2.5, in English or Japanese. Files of AEROS, NIES, the EEA, UK-AIR, AQS, AirNow, OpenAQ, Sensor.Community, PurpleAir, AirBeam, Atmotube, DustTrak, SidePak, CPC, microAeth and RETIGO are read as they come.',
    ja: '表: 時刻と、緯度・経度・PM2.5 などの見出し（日本語または英語）を持つ CSV、TSV、XLSX、Parquet、JSON。そらまめくん（AEROS）、国立環境研究所、EEA、UK-AIR、AQS、AirNow、OpenAQ、Sensor.Community、PurpleAir、AirBeam、Atmotube、DustTrak、SidePak、CPC、microAeth、RETIGO のファイルはそのまま読めます。',
  },
  aboutTracks: {
    en: 'Tracks: GPX, TCX, KML, GeoJSON, FIT, NMEA, Geolife and Google Timeline. A sensor log without positions takes them from a track of the same time.',
    ja: '軌跡: GPX、TCX、KML、GeoJSON、FIT、NMEA、Geolife、Google タイムライン。位置のないセンサーの記録には、同じ時間帯の軌跡から位置を付けます。',
  },
  aboutOthers: {
    en: 'Photos go to Lifelog, satellite scenes and posts to Flood, and street maps to Route. An exported study opens as a new one.',
    ja: '写真は「記録」、衛星画像と投稿は「浸水」、道路地図は「ルート」の画面で使われます。書き出したスタディは新しいスタディとして開きます。',
  },
  aboutLimits: {
    en: 'A CSV may be up to {delimited, number} MB, and a zip may unpack to {unpacked, number} MB.',
    ja: 'CSV は {delimited, number} MB まで、zip は展開後 {unpacked, number} MB までです。',
  },
};

const importing = {
  reading: { en: 'Reading the files', ja: 'ファイルを読み込んでいます' },
  ready: { en: 'Ready to import', ja: '取り込みの準備ができました' },
  notRead: { en: 'This cannot be imported yet', ja: 'このままでは取り込めません' },
  nothingChanged: { en: 'Nothing has been changed.', ja: 'まだ何も変更していません。' },
  saving: { en: 'Saving', ja: '保存しています' },
  target: { en: 'Put the readings in', ja: '取り込み先' },
  openStudy: { en: 'The open study', ja: '開いているスタディ' },
  newStudy: { en: 'A new study', ja: '新しいスタディ' },
  withHeld: {
    en: 'The counts include what the study holds already.',
    ja: '件数には、すでにスタディにあるデータも含みます。',
  },
  studyName: { en: 'Name of the study', ja: 'スタディの名前' },
  untitled: { en: 'My study', ja: 'マイスタディ' },
  create: { en: 'Create study', ja: 'スタディを作成' },
  add: { en: 'Add to study', ja: 'スタディに追加' },
  addFiles: { en: 'More files', ja: 'ファイルを追加' },
  discard: { en: 'Discard', ja: '破棄' },
  created: { en: 'Created “{name}”.', ja: '「{name}」を作成しました。' },
  added: { en: 'Added to “{name}”.', ja: '「{name}」に追加しました。' },
  replaced: {
    en: 'Replaced the earlier import in “{name}”.',
    ja: '「{name}」の以前の取り込みを置き換えました。',
  },
  replace: { en: 'Replace the earlier import', ja: '以前の取り込みを置き換える' },
  nothingNew: { en: 'Nothing new in these files', ja: '新しいデータはありません' },
  together: { en: 'Keep all the files in one study', ja: 'すべてのファイルを 1 つのスタディにまとめる' },
  oneClock: {
    en: 'Every time is then shown on one clock, that of {zone}.',
    ja: '時刻はすべて {zone} の時計で表示されます。',
  },
  goOn: { en: 'Go on to the other files', ja: '残りのファイルに進む' },
  leaveOut: { en: 'Leave out {name}', ja: '{name} を外す' },
  leftOut: { en: 'Left out, as unreadable: {names}', ja: '読み込めないため外しました: {names}' },
  studyOpened: { en: 'The study is open.', ja: 'スタディを開きました。' },
  bothNotes: { en: '{first} {second}', ja: '{first}{second}' },
  alsoOthers: {
    en: '{count, plural, one {# photo, map or other file follows} other {# photos, maps or other files follow}} the readings.',
    ja: '測定値に続いて、写真や地図など {count, number} ファイルも取り込みます。',
  },
  onlyOthers: {
    en: 'Add only the {count, plural, one {other file} other {# other files}}',
    ja: 'ほかの {count, number} ファイルだけ追加',
  },
  notes: { en: 'Notes', ja: '読み込み時の注記' },
  files: {
    en: '{count, plural, one {# file} other {# files}} chosen',
    ja: '選んだファイル（{count, number}）',
  },
  remove: { en: 'Remove {name}', ja: '{name} を外す' },
};

const asking = {
  questions: {
    en: '{count, plural, one {One question} other {# questions}} first',
    ja: '確認が {count} 件あります',
  },
  whyAsked: {
    en: 'The files do not say. Your answers are kept for files with the same headings.',
    ja: 'ファイルに記載がありません。回答は、同じ見出しのファイルのために保存されます。',
  },
  chooseZone: { en: 'Choose a time zone', ja: 'タイムゾーンを選ぶ' },
  decimalPoint: { en: '12.5 is twelve and a half', ja: '小数点は「.」' },
  decimalComma: { en: '12,5 is twelve and a half', ja: '小数点は「,」' },
  answeredBefore: {
    en: 'Your earlier answers are used for {names}: {answers}',
    ja: '{names} には以前の回答を使っています: {answers}',
  },
  forget: { en: 'Forget them', ja: '回答を消去' },
};

const preview = {
  columns: { en: 'Columns', ja: '列の一覧' },
  readAs: { en: 'Read as', ja: '内容' },
  unit: { en: 'Unit', ja: '単位' },
  roleOf: { en: 'Read “{heading}” as', ja: '「{heading}」の内容' },
  unitOf: { en: 'Unit of “{heading}”', ja: '「{heading}」の単位' },
  automatic: { en: 'Automatic', ja: '自動' },
  found: { en: '{found} (auto)', ja: '{found}（自動）' },
  rowsAre: { en: 'The table holds', ja: '表の種類' },
  list: { en: 'A list of stations', ja: '測定局一覧' },
  zone: { en: 'Time zone', ja: 'タイムゾーン' },
  zoneInFile: { en: 'In each time', ja: '時刻に記載' },
  dateOrder: { en: 'Order of dates', ja: '日付の順序' },
  dmy: { en: 'Day, month, year', ja: '日・月・年' },
  mdy: { en: 'Month, day, year', ja: '月・日・年' },
  ymd: { en: 'Year, month, day', ja: '年・月・日' },
  decimal: { en: 'Decimal mark', ja: '小数点' },
  stamps: { en: 'A time marks the', ja: '時刻が表すもの' },
  start: { en: 'Start of its hour', ja: '1 時間の始まり' },
  end: { en: 'End of its hour', ja: '1 時間の終わり' },
};

export const importText = messages('data.import', { ...picking, ...importing, ...asking, ...preview });

const COMMAND_OPTION = / ?[(（]--[\w-]+[)）]/;

/** A message names the option that cures it, where this view has a field. */
export const withoutOption = (said: Note): Note => ({
  ...said,
  en: said.en.replace(COMMAND_OPTION, ''),
  ja: said.ja.replace(COMMAND_OPTION, ''),
});

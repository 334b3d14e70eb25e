import { messages } from '../../core/messages';

const holdings = {
  bringYours: { en: 'Bring your own measurements', ja: '自分の測定データを取り込む' },
  makesStudy: {
    en: 'They become a study of your own. Files never leave this device.',
    ja: '自分専用のスタディになります。ファイルがこの端末の外に出ることはありません。',
  },
  addMore: { en: 'Add to your study', ja: 'スタディにデータを追加する' },
  staysHere: {
    en: 'You see what a file adds before anything changes. Files never leave this device.',
    ja: '追加される内容は、反映する前に確認できます。ファイルがこの端末の外に出ることはありません。',
  },
  dropHere: {
    en: 'Drop files, folders or zips anywhere',
    ja: 'ファイル、フォルダー、zip を画面のどこかにドロップ',
  },
  whatFits: {
    en: 'Station tables, sensor logs, GPS tracks, photos, streets and flood data',
    ja: '測定局の表、センサーの記録、GPS の軌跡、写真、道路、浸水データ',
  },
  chooseFiles: { en: 'Choose files', ja: 'ファイルを選ぶ' },
  chooseFolder: { en: 'Choose a folder', ja: 'フォルダーを選ぶ' },
  holds: { en: 'In “{name}”', ja: '「{name}」の内容' },
  noReadings: { en: 'No readings yet.', ja: '測定値はまだありません。' },
  counting: { en: 'Counting the readings', ja: '測定値を集計しています' },
  stations: { en: 'Stations', ja: '測定局' },
  stationHours: { en: 'Station hours', ja: '1 時間値' },
  traces: { en: 'Traces', ja: '軌跡' },
  traceRows: { en: 'Trace rows', ja: '軌跡の行数' },
  stationTable: { en: 'Station table', ja: '測定局の表' },
  traceTable: { en: 'Trace table', ja: '軌跡の表' },
  saveTable: { en: '{table}: save as CSV', ja: '{table}を CSV で保存' },
  column: { en: 'Column', ja: '列' },
  filled: { en: 'Filled', ja: '値あり' },
  least: { en: 'Lowest', ja: '最小' },
  mean: { en: 'Mean', ja: '平均' },
  most: { en: 'Highest', ja: '最大' },
  tags: { en: 'Columns of words: {names}', ja: '文字の列: {names}' },
  whichFiles: { en: 'Which files can I import?', ja: '取り込めるファイル' },
  aboutTables: {
    en: 'Tables: any CSV, TSV, XLSX, Parquet or JSON with a time and headings such as lat, lon and PM2.5, in English or Japanese. AEROS, NIES, OpenAQ, AirCasting, Atmotube and RETIGO files are read as they come.',
    ja: '表: 時刻と、緯度・経度・PM2.5 などの見出し（日本語または英語）を持つ CSV、TSV、XLSX、Parquet、JSON。そらまめくん（AEROS）、国立環境研究所、OpenAQ、AirCasting、Atmotube、RETIGO のファイルはそのまま読めます。',
  },
  aboutTracks: {
    en: 'Tracks: GPX, TCX, KML, GeoJSON, FIT, Geolife and Google Timeline. A sensor log without positions takes them from a track of the same time.',
    ja: '軌跡: GPX、TCX、KML、GeoJSON、FIT、Geolife、Google タイムライン。位置のないセンサーの記録には、同じ時間帯の軌跡から位置を付けます。',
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

const flagged = {
  flagged: { en: 'Flagged values', ja: '印を付けた値' },
  leaveSpikes: {
    en: 'Leave out {count, plural, one {# spike} other {# spikes}}',
    ja: 'スパイク {count, number} 個を除外する',
  },
  aboutSpikes: {
    en: 'Impossible values, and single readings far above those around them',
    ja: 'ありえない値と、前後から大きく飛び出した単独の値',
  },
  leaveJumps: {
    en: 'Leave out {count, plural, one {# GPS jump} other {# GPS jumps}}',
    ja: 'GPS の飛び {count, number} 点を除外する',
  },
  aboutJumps: {
    en: 'Fixes that leave the track and return faster than anybody travels',
    ja: 'ありえない速さで軌跡を離れ、すぐに戻る測位点',
  },
  showFlagged: { en: 'List {count} of them', ja: '{count} 件を一覧する' },
  where: { en: 'Station or trace', ja: '測定局・軌跡' },
  when: { en: 'Time', ja: '時刻' },
  value: { en: 'Value', ja: '値' },
  jump: { en: 'GPS jump', ja: 'GPS の飛び' },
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

export const dataText = messages('data', { ...holdings, ...flagged, ...importing, ...preview });

import { messages } from '../../core/messages';

export const exploreText = messages('explore', {
  breathed: {
    en: 'Walkers breathed {level} of {label}',
    ja: '歩いた人が吸った {label} は平均 {level}',
  },
  metIndex: { en: 'Walkers met an {label} of {level}', ja: '歩行中の {label} は平均 {level}' },
  aboveStations: {
    en: '{share} more than the general stations’ {background}',
    ja: '一般局の {background} より {share} 高い値です',
  },
  belowStations: {
    en: '{share} less than the general stations’ {background}',
    ja: '一般局の {background} より {share} 低い値です',
  },
  asStations: {
    en: 'about the same as the general stations’ {background}',
    ja: '一般局の {background} とほぼ同じです',
  },
  modelRange: { en: 'A model puts {label} at {low} to {high}', ja: 'モデルによる {label} は {low}〜{high}' },
  stationRange: { en: 'Stations show {label} from {low} to {high}', ja: '測定局の {label} は {low}〜{high}' },
  stationLevel: { en: '{label} at the station is {high}', ja: '測定局の {label} は {high}' },
  nothingMeasured: {
    en: 'No {label} was measured at this time',
    ja: 'この時刻の {label} の測定値はありません',
  },
  noWalks: { en: 'Nobody carried a sensor on this day.', ja: 'この日の携帯センサーの測定はありません。' },
  notMeasured: {
    en: 'This station has no {label} in this week.',
    ja: 'この測定局には、この週の {label} の測定値がありません。',
  },
  walks: { en: 'The day’s traces', ja: 'この日の軌跡' },
  dose: { en: 'Dose', ja: '吸入量' },
  measured: { en: 'Measured', ja: '実測' },
  measuredMeans: { en: 'Measured, short means', ja: '実測（短時間の平均）' },
  singleReadings: { en: 'Range of single readings', ja: '瞬間値の範囲' },
  predicted: { en: 'Ambient estimate', ja: '大気の推定値' },
  interval: { en: '90% interval', ja: '90% 予測区間' },
  hourly: { en: 'hourly', ja: '1 時間値' },
  wind: { en: 'Wind {speed} m/s', ja: '風速 {speed} m/s' },
  dailyMeans: { en: 'Daily {label}', ja: '日平均 {label}' },
  modelPoints: {
    en: '{count, plural, one {# point} other {# points}} of the model',
    ja: 'モデルの地点 {count, number} か所',
  },
  stations: { en: '{count, plural, one {# station} other {# stations}}', ja: '測定局 {count, number} 局' },
  training: { en: 'Training the predictor…', ja: '予測モデルを学習しています…' },
  aeros: { en: 'Stations: Japan’s AEROS network.', ja: '測定局: そらまめくん（AEROS）。' },
  simulatedAeros: {
    en: 'Simulated readings at AEROS’s stations.',
    ja: 'そらまめくん（AEROS）の測定局の位置での模擬データです。',
  },
  modelDiscs: { en: 'The discs are points of a model.', ja: '丸はモデルの計算地点です。' },
  blankStations: { en: 'A blank station has no reading.', ja: '色のない局は欠測です。' },
  arrows: { en: 'Arrows fly with the wind.', ja: '矢印は風下を指します。' },
  tint: {
    en: 'The tint is an estimate, fainter where less sure.',
    ja: '背景の色は推定値で、不確かな所ほど薄くなります。',
  },
  unplaced: {
    en: 'These readings have no positions. Drop a GPS track of the same hours, or a list of the stations, to put them on the map.',
    ja: 'この測定値には位置がありません。同じ時間帯の GPS の軌跡か測定局の一覧をドロップすると、地図に表示します。',
  },
  indicative: {
    en: 'The index is defined on means of an hour or more, so for single readings it is only indicative. It is left blank where the pollutant that set it drops out. It ends at 500, so a mean that includes 500+ is too low.',
    ja: 'AQI は 1 時間以上の平均値に対する指数です。瞬間値の AQI は目安としてご覧ください。指数を決めていた物質が欠測の間は空欄になります。上限は 500 のため、500+ を含む平均は実際より低くなります。',
  },
  surfaceMethod: {
    en: 'The tint on the map is the predicted air away from main roads. A colour means the same level on every day.',
    ja: '地図の背景色は、幹線道路から離れた場所の予測値です。色と濃度の対応はどの日も同じです。',
  },
  profileMethod: {
    en: 'The predictor has learnt from this trace too. Predict shows its errors on days that it has not seen.',
    ja: '予測モデルはこの軌跡も学習に使っています。未学習の日に対する誤差は「予測」画面で確認できます。',
  },
  doseMethod: {
    en: 'Dose is concentration × breathing rate × time, never summed across a gap. The breathing rate follows the pace: 1.56 m³ an hour on a walk or a bicycle, 3.0 on a run, 0.72 on a stroll, and 0.25 at rest or in a vehicle. Lifelog’s dose for a day can differ, since it sets breathing by the activity during a stay and adds estimates where the sensor is silent.',
    ja: '吸入量は、濃度 × 呼吸量 × 時間です。欠測の区間は含めません。呼吸量は移動の速さで決まり、徒歩と自転車は毎時 1.56 m³、ランニングは 3.0、ゆっくりした歩行は 0.72、静止中と乗り物は 0.25 です。「記録」の一日の吸入量は、滞在中の呼吸量を行動で決め、欠測の時間に推定値を加えるため、異なることがあります。',
  },
  demoMethod: {
    en: 'The routes follow the Tokyo 2020 marathon course and the palace loop. The split into five is ours, and every reading is simulated.',
    ja: 'ルートは東京 2020 のマラソンコースと皇居一周に沿っています。5 つへの分け方は独自のもので、測定値はすべて模擬データです。',
  },
});

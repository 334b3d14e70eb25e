import type { CalibrationMethod } from '../../../core/measurements';
import { messages } from '../../../core/messages';

export const aboutMethod = messages<CalibrationMethod>('data.methods', {
  colocation: {
    en: 'Fitted to the hours that it spent beside the station “{stations}”.',
    ja: '測定局「{stations}」のそばで測った時間帯に合わせます。',
  },
  passes: {
    en: 'A gain from passing near {stations}. Rougher, since a street is not a station.',
    ja: '{stations} の近くを通ったときの値から倍率を求めます。路上と測定局では空気が異なるため、精度は劣ります。',
  },
  published: {
    en: 'Right only for a PurpleAir’s cf_1 channels, and for no other sensor.',
    ja: 'PurpleAir の cf_1 チャンネル専用です。ほかのセンサーには使えません。',
  },
  factor: {
    en: 'From the maker, or from a comparison of your own.',
    ja: 'メーカーの値や、自分で比較して求めた値を入力します。',
  },
});

export const sensorText = messages('data.sensors', {
  all: { en: 'All sensors', ja: 'センサーの一覧' },
  calibration: { en: 'Calibration', ja: '校正' },
  colocated: {
    en: '{count, plural, one {A sensor} other {# sensors}} stood beside a reference, and would read closer to it if calibrated.',
    ja: 'センサー {count} 台は基準器と並行測定をしており、校正すると基準器の値に近づきます。',
  },
  calibrateAll: { en: 'Calibrate all', ja: 'すべて校正' },
  calibratedAll: {
    en: 'Calibrated {count, plural, one {one sensor} other {# sensors}}.',
    ja: 'センサー {count} 台を校正しました。',
  },
  beforeImport: { en: 'Calibrated before import', ja: '取り込み前に校正済み' },
  cameCalibrated: {
    en: 'Its files say that {pollutant} is calibrated already. A calibration here would come on top of that.',
    ja: 'ファイルによると {pollutant} は校正済みです。ここで校正すると、二重に補正されます。',
  },
  isCalibrated: { en: '{pollutant} is calibrated. {how}', ja: '{pollutant} は校正済みです。{how}' },
  isRaw: {
    en: '{pollutant} is not calibrated: it is shown as the sensor read it.',
    ja: '{pollutant} は未校正です。センサーの読み値のまま表示されます。',
  },
  uncalibrate: { en: 'Remove calibration', ja: '校正を解除' },
  fitting: { en: 'Comparing with the stations', ja: '測定局と比較しています' },
  beside: { en: 'The station that it stood beside', ja: '並べて設置した測定局' },
  unknown: { en: 'Choose a station', ja: '測定局を選ぶ' },
  noReference: {
    en: 'It shares too few hours with a station that measures {pollutant} for a fit. Import a reference monitor’s readings of the same hours, or type a factor.',
    ja: '{pollutant} を測る測定局と比べられる時間が足りません。同じ時間帯の基準測定器のデータを取り込むか、係数を入力してください。',
  },
  method: { en: 'Method', ja: '校正の方法' },
  inUse: { en: 'In use', ja: '適用中' },
  slope: { en: 'Slope', ja: '傾き' },
  intercept: { en: 'Intercept', ja: '切片' },
  badSlope: { en: 'The slope must be above zero.', ja: '傾きには 0 より大きい値を入力してください。' },
  rmseBefore: { en: 'RMSE before', ja: '校正前の RMSE' },
  rmseAfter: { en: 'RMSE after', ja: '校正後の RMSE' },
  equation: { en: 'Air = {equation}', ja: '大気の濃度 = {equation}' },
  drift: {
    en: 'drift(t) follows the wandering of the sensor’s zero while it was compared, and fades away before and after.',
    ja: 'drift(t) は比較した期間のゼロ点の変動を表し、期間の前後ではしだいに 0 に戻ります。',
  },
  covers: {
    en: 'Compared over {hours, plural, one {# hour} other {# hours}} on {days, plural, one {# day} other {# days}}, while the reference read {least} to {most}. Outside that range it is untested.',
    ja: '{days, number} 日間の {hours, number} 時間分で比較しました。基準の濃度は {least}〜{most} で、この範囲の外は未検証です。',
  },
  heldOut: {
    en: 'The RMSE after is on held-out days, which the fit had not seen.',
    ja: '校正後の RMSE は、当てはめに使わなかった日で求めています。',
  },
  notHeldOut: {
    en: 'The RMSE after is on the hours that were fitted, so it flatters the fit.',
    ja: '校正後の RMSE は当てはめに使った時間帯で求めたもので、実際より良く見えます。',
  },
  worse: {
    en: 'This agrees with the reference less well than the raw readings do.',
    ja: 'この校正では、校正前より基準との差が大きくなります。',
  },
  apply: { en: 'Calibrate {pollutant}', ja: '{pollutant} を校正する' },
  lag: { en: 'Time lag', ja: '応答の遅れ' },
  aboutLag: {
    en: 'A slow sensor shows the air of some seconds ago. Its readings move back by this much, to where it then was; a negative lag moves them on.',
    ja: '応答の遅いセンサーは、少し前の空気を示します。この秒数だけ、測定値を前の時刻と位置に戻します。負の値では後ろにずらします。',
  },
  seconds: { en: 'Lag in seconds', ja: '遅れ（秒）' },
  tooLong: { en: 'A lag can be at most a day, or 86,400 s.', ja: '遅れは 1 日（86,400 秒）までです。' },
  shift: { en: 'Shift readings', ja: '測定値をずらす' },
});

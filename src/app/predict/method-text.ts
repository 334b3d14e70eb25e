import { messages } from '../../core/messages';

export const PREDICT_METHOD = messages('predict.method', {
  folds: {
    en: 'Whole days, routes, ten-minute stretches of a walk or stations are dealt into folds. Each fold is predicted by models that were fitted, blended and calibrated without it. Days test a new day on known streets, routes test unknown streets, stretches test filling a gap, and stations test a place where nobody measures.',
    ja: '日、ルート、歩行中の 10 分の区間、または測定局を丸ごと、いくつかの組に分けます。各組は、その組を使わずに学習・ブレンド・較正したモデルで予測します。日ごとは知っている道の新しい日、ルートごとは未知の道、区間ごとは欠測の補完、測定局ごとは誰も測っていない場所の予測を試します。',
  },
  models: {
    en: 'Nearest station, inverse distance and kriging use station readings. Ridge and boosted trees also learn from time, weather, place and streets. The blend weighs the models by their own held-out errors, and is the one that the map and the routes use.',
    ja: '最寄りの測定局、逆距離加重、クリギングは測定局の値を使います。リッジ回帰と勾配ブースティングは、時刻・気象・場所・道路からも学習します。ブレンドは検証誤差に応じて各モデルを重み付けしたもので、地図とルートに使われます。',
  },
  metrics: {
    en: 'MAE is the mean size of an error, and RMSE counts large errors more. SMAPE divides each error by the mean of the measured and predicted values, so it runs from 0 to 2. Bias is predicted less measured. Gain is how far RMSE is below that of inverse distance. Coverage is the share of readings inside the 90% interval, and should be near 90%.',
    ja: 'MAE は誤差の大きさの平均で、RMSE は大きな誤差をより重く数えます。SMAPE は誤差を測定値と予測値の平均で割ったもので、0 から 2 の値をとります。偏りは予測値から測定値を引いたもの、改善率は RMSE が逆距離加重よりどれだけ小さいかです。的中率は 90% 区間に入った測定値の割合で、90% に近いのが理想です。',
  },
  verdict: {
    en: '“Well” means that the model in use explains at least 75% of the variance, and “roughly” at least 40%. Errors include the sensors’ own noise. Sorted by measured level, any good model looks too high in the cleanest air and too low in the dirtiest.',
    ja: '「よく予測できる」は使用中のモデルが分散の 75% 以上を、「おおよそ」は 40% 以上を説明することを指します。誤差にはセンサー自体のばらつきも含まれます。測定値の高さ別に見ると、良いモデルでも、きれいな空気では高めに、汚れた空気では低めに出ます。',
  },
});

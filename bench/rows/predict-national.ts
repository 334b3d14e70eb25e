import { fitAirModel, predictAir } from '../../src/air';
import { errorMetrics } from '../../src/learn/metrics';
import { city, queriesOf } from '../../tests/air/city';
import { peakMegabytes, timed, type Benchmark } from '../row';

const benchmark: Benchmark = async () => {
  const study = city({ stations: 2000, days: 31, km: 300 });
  const unseen = city({ stations: 100, days: 31, km: 300, seed: 2 }).stations;
  const [ms, model] = await timed(() => fitAirModel(study));
  const { rmse } = errorMetrics(unseen.values.no2!, predictAir(model, queriesOf(unseen)).no2!.value);
  const detail = `2,000 stations for a month; ${peakMegabytes()} MB; NO2 RMSE ${rmse.toFixed(2)} with noise of 1`;
  return [{ name: 'predict-national', ours_ms: ms, peer: null, peer_ms: null, detail }];
};

export default benchmark;

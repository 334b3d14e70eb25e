import { range } from 'd3';
import { fitAirModel, predictAir } from '../../src/air';
import { streetAir } from '../../src/air/street/street-air';
import { airSurface } from '../../src/air/surface';
import { boundsOf, type LonLat } from '../../src/core/geo';
import { NO_STATIONS, NO_TRACES } from '../../src/core/readings';
import { surveyOf } from '../../src/core/survey';
import { HOUR } from '../../src/core/time';
import { city, position, START, streetContext, walks } from '../../tests/air/city';
import { peakMegabytes, rowAlone, timed, type Benchmark } from '../row';

/** The mean of some hours in a row, as a timeline or a search for the best time asks for them. */
async function eachHour(hours: number, work: (time: number) => unknown) {
  work(START);
  const [ms] = await timed(() => range(hours).forEach((hour) => work(START + (hour + 1) * HOUR)));
  return ms / hours;
}

const benchmark: Benchmark = async () => {
  const traces = walks({ days: 100, routes: 10, readings: 1000 });
  const study = { ...city({ stations: 20, days: 100 }), traces, streetContext };
  const [fitMs, model] = await timed(() => fitAirModel(study));
  const [predictMs] = await timed(() =>
    predictAir(model, { ...traces, streets: streetContext(traces.lat, traces.lon) }),
  );

  const midpoints = new Float64Array(250_000);
  const lat = midpoints.map((_, i) => position(0, Math.floor(i / 500) / 25).lat);
  const lon = midpoints.map((_, i) => position((i % 500) / 25, 0).lon);
  const [streets, bounds] = [streetContext(lat, lon), boundsOf(lat, lon)!];
  const surfaceMs = await eachHour(48, (time) =>
    airSurface(model, { time, bounds, width: 100, height: 100 }),
  );
  const streetsMs = await eachHour(12, (time) => streetAir(model, { time, lat, lon, streets }));
  const tubes = range(2000).map((tube): LonLat[] => [
    [lon[(tube * 7919) % lon.length], lat[(tube * 7919) % lat.length]],
  ]);
  const no2 = Float32Array.from(tubes, (_, tube) => 25 + (tube % 7));
  const surveys = [{ id: '', name: '', ...surveyOf(tubes, { no2 }) }];
  const [surveyMs] = await timed(() =>
    streetAir(fitAirModel({ ...study, stations: NO_STATIONS, traces: NO_TRACES, surveys }), {
      time: START,
      lat,
      lon,
      streets,
    }),
  );
  return [
    rowAlone('predict-traces-fit', fitMs, `a million trace points; ${peakMegabytes()} MB`),
    rowAlone('predict-traces', predictMs, 'three pollutants with intervals at all of them'),
    rowAlone('predict-surface', surfaceMs, '100 × 100 cells'),
    rowAlone('predict-streets', streetsMs, '250,000 street midpoints'),
    rowAlone('predict-survey', surveyMs, '2,000 tubes fitted and kriged at all of those'),
  ];
};

export default benchmark;

import { extent } from 'd3';
import { messages, note } from '../../core/messages';
import { someNames } from '../../core/names';
import { calibrationScatter, daysOfHours } from '../../figures/calibration';
import { captionOf } from '../../figures/caption';
import { CALIBRATION_NAMES, calibrationOffers, cameCalibrated, equationOf } from '../../measurements';
import type { Campaign, Section } from '../campaign';

const text = messages('report.calibration', {
  title: { en: 'Calibration', ja: '校正' },
  none: {
    en: '{all, select, true {No calibration of {label} is recorded in this study} other {No calibration of {label} is recorded for {names}}}, so levels are as the instruments gave them.{count, plural, one {} other { A difference between sensors can pass for one between places.}}',
    ja: '{all, select, true {このスタディには} other {{names} には}} {label} の校正の記録がなく、濃度は機器の指示値のままです。{count, plural, =1 {} other {センサー間の差が、場所による差に見えることがあります。}}',
  },
  all: {
    en: '{count, plural, one {The sensor was} other {All # sensors were}} calibrated for {label}.',
    ja: 'センサー {count} 台の {label} は校正済みです。',
  },
  earlier: {
    en: 'The readings of {names} were calibrated before import, so their equations are not in this study.',
    ja: '{names} の測定値は取り込み前に校正されているため、補正式はこのスタディにありません。',
  },
  unused: {
    en: 'Where a calibration is marked as not applied, the sensor stood beside a reference, and the table shows what applying it would do.',
    ja: '「未適用」のセンサーは基準器と並行測定をしており、表は校正を適用した場合の結果を示します。',
  },
  sensor: { en: 'Sensor', ja: 'センサー' },
  method: { en: 'Method', ja: '方法' },
  notApplied: { en: '{method}, not applied', ja: '{method}（未適用）' },
  equation: { en: 'Equation', ja: '補正式' },
  hours: { en: 'Hours', ja: '時間数' },
  before: { en: 'RMSE before', ja: '校正前の RMSE' },
  after: { en: 'RMSE after', ja: '校正後の RMSE' },
  errors: {
    en: 'Errors are of hourly means against the reference. Those after calibration are from days that the fit had not seen, unless marked *.',
    ja: '誤差は 1 時間値の基準器との差です。校正後の誤差は、* のあるものを除き、学習に使わなかった日で求めています。',
  },
  sensorNamed: { en: 'Sensor {name}', ja: 'センサー {name}' },
});

const MOST_FIGURES = 6;

export function calibrationSection({
  asked,
  subject,
  pollutant,
  map,
  measured: { label, unit },
  write,
}: Campaign): Section | undefined {
  const sensors = asked.sensors.filter(({ pollutants }) => pollutants.includes(pollutant!));
  if (asked.source === 'stations' || !pollutant || !sensors.length) return undefined;
  const { t, format, zone } = subject;
  const earlier = sensors.filter((sensor) => cameCalibrated(sensor, pollutant));
  const others = sensors.filter((sensor) => !earlier.includes(sensor));
  const rows = others.flatMap(({ id, calibrations }) => {
    const applied = calibrations[pollutant];
    const offers = asked.stations.values[pollutant]
      ? calibrationOffers(asked, { sensor: id, pollutant })
      : [];
    const offer = offers.find(({ calibration }) => calibration.method === (applied?.method ?? 'colocation'));
    const calibration = applied ?? offer?.calibration;
    // The hours on offer are those of the applied equation only if nothing has changed since it was fitted.
    const hours = offer?.calibration.slope === calibration?.slope ? offer?.hours : undefined;
    return calibration ? { id, applied, calibration, hours } : [];
  });
  const raw = others.filter(({ calibrations }) => !calibrations[pollutant]).map(({ id }) => id);
  const state = raw.length
    ? t(text.none, {
        all: `${raw.length === sensors.length}`,
        names: someNames(raw),
        label,
        // A trace's own background takes its sensor's bias with it.
        count: map?.background.source === 'stations' ? sensors.length : 1,
      })
    : t(text.all, { count: sensors.length, label });
  const drawn = rows.filter(({ hours }) => hours?.time.length).slice(0, MOST_FIGURES);
  const days = extent(drawn.flatMap(({ hours }) => daysOfHours(hours!, zone))) as number[];
  return {
    title: text.title,
    body: [
      write.paragraph(
        state,
        earlier.length > 0 && t(text.earlier, { names: someNames(earlier.map(({ id }) => id)) }),
        rows.some(({ applied }) => !applied) && text.unused,
        rows.some(({ calibration }) => calibration.fit) && text.errors,
      ),
      write.table(rows, [
        { header: t(text.sensor), words: true, cell: ({ id }) => id },
        {
          header: t(text.method),
          words: true,
          cell: ({ applied, calibration: { method } }) =>
            t(
              applied
                ? CALIBRATION_NAMES[method]
                : note(text.notApplied, { method: CALIBRATION_NAMES[method] }),
            ),
        },
        {
          header: t(text.equation),
          words: true,
          cell: ({ calibration }) => equationOf(calibration, pollutant),
        },
        { header: t(text.hours), cell: ({ calibration: { fit } }) => format.number(fit?.hours ?? NaN) },
        {
          header: t(text.before),
          unit,
          cell: ({ calibration: { fit } }) => format.amount(fit?.rmseBefore ?? NaN),
        },
        {
          header: t(text.after),
          unit,
          cell: ({ calibration: { fit } }) =>
            format.amount(fit?.rmseAfter ?? NaN) + (fit && !fit.heldOut ? '*' : ''),
        },
      ]),
      drawn.length > 0 &&
        write.pairs(
          drawn.map(({ id, hours }) => ({
            ...calibrationScatter(hours!, pollutant, subject),
            title: t(text.sensorNamed, { name: id }),
          })),
          captionOf({ study: asked.name, simulated: asked.simulated, days }, subject),
        ),
    ],
    findings: [state],
  };
}

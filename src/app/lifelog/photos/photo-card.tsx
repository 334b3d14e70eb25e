import { interpolateCividis, range, rgb, scaleSequential } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { pollutantAqi } from '../../../core/aqi';
import type { Photo } from '../../../core/lifelog';
import { UNITS } from '../../../core/measures';
import { intervalOf, type EstimatedPhoto } from '../../../lifelog';
import { blankImage, type ImagePlane, type RgbImage } from '../../../vision/image';
import { ColourKey, Ramp } from '../../charts/legend';
import { useJob } from '../../jobs/use-job';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { aqiScaleParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { Headline, Stats } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { uiText } from '../../ui/text';
import { Picture, Pixels } from '../picture';
import { dayWorker } from '../../album/workers';
import { lacksZone } from '../../album/zone';
import { refusalText, sourceText, photoText as text } from './text';

export function PhotoHeadline({
  chosen: { estimate, pm25: reading },
  trainedOn,
}: {
  chosen: EstimatedPhoto;
  trainedOn: number;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const [scale] = useParam(aqiScaleParam);
  const withUnit = (value: number): string => `${format.number(value)}\u00A0${UNITS.pm25}`;
  if (reading >= 0) {
    return (
      <Headline title={t(text.read, { aqi: pollutantAqi('pm25', reading, scale), pm25: withUnit(reading) })}>
        {typeof estimate === 'string'
          ? t(refusalText[estimate])
          : t(text.otherwise, { pm25: withUnit(Math.exp(estimate.best.log)) })}
      </Headline>
    );
  }
  if (typeof estimate === 'string')
    return <Headline title={t(refusalText[estimate])}>{t(text.advice)}</Headline>;
  const { pm25, low, high } = intervalOf(estimate.best);
  const [aqi, aqiLow, aqiHigh] = [pm25, low, high].map((value) => pollutantAqi('pm25', value, scale));
  return (
    <Headline title={t(text.about, { aqi, pm25: withUnit(pm25) })}>
      {t(text.interval, { aqiLow, aqiHigh, low: format.number(low), high: withUnit(high) })}{' '}
      {trainedOn ? t(text.trained, { count: trainedOn }) : t(text.untrained)}
    </Headline>
  );
}

/** Thin haze is what matters, so the root spreads the colours over it. */
const VEIL = scaleSequential([0, 100], (share) => interpolateCividis(Math.sqrt(share)));
const SHADES = range(101).map((percent) => rgb(VEIL(percent)));
const SKY = rgb('#cfe3f2');

function painted(transmission: ImagePlane): RgbImage {
  const image = blankImage(transmission);
  transmission.values.forEach((share, pixel) => {
    const { r, g, b } = SHADES[Math.round(100 * (1 - share))] ?? SKY;
    image.data.set([r, g, b], 4 * pixel);
  });
  return image;
}

export function PhotoCard({ photo, chosen }: { photo: Photo; chosen: EstimatedPhoto }): ReactNode {
  const t = useText();
  const format = useFormat();
  const study = useStudy();
  const { labels } = study.lifelog;
  const { estimate, stations, pm25, time, placedBy } = chosen;
  const refused = typeof estimate === 'string';
  const { data } = useJob(dayWorker, 'transmission', refused ? undefined : { photo });
  const hazeMap = useMemo(() => data && painted(data), [data]);
  const figures: [string, number | undefined][] = [
    [t(sourceText.photo), refused ? NaN : Math.exp(estimate.photo.log)],
    [t(sourceText.stations), stations && Math.exp(stations.log)],
    [t(text.sensor), pm25],
  ];
  const stats = figures.flatMap(([label, value = NaN]) =>
    value >= 0 ? { label, value: format.number(value), unit: UNITS.pm25 } : [],
  );
  const facts = [
    photo.scene ? t(uiText.simulated) : photo.name,
    Number.isNaN(time) ? t(text.noTime) : format.dateTime(time),
    ...(photo.wallTime !== undefined && lacksZone(study) ? [t(text.noZone)] : []),
    t(labels[photo.id]?.position ? text.byUser : text[placedBy ?? 'unplaced']),
  ];
  return (
    <figure className="stack photo-card">
      <div className="columns">
        <Picture id={photo.id} large />
        {!refused && <Pixels image={hazeMap} label={t(text.hazeMap)} />}
      </div>
      <div className="columns">
        <p className="soft">{facts.join(' · ')}</p>
        {!refused && (
          <div>
            <Ramp title={t(text.veil)} unit="%" scale={VEIL} />
            <ColourKey items={[{ label: t(text.sky), colour: SKY.formatHex(), shape: 'area' }]} />
          </div>
        )}
      </div>
      {(stats.length > 1 || (refused && stats.length > 0)) && <Stats stats={stats} />}
    </figure>
  );
}

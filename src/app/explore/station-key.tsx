import type { ReactNode } from 'react';
import type { StationReading } from '../../analysis';
import type { Message } from '../../core/messages';
import { usePalette } from '../charts/colours';
import { ColourKey, type KeyItem } from '../charts/legend';
import { readingsText } from '../readings/text';
import { useIsPhone, useText } from '../state/preferences';
import { useStudy, type ShownStudy } from '../state/study';
import { exploreText as text } from './text';

/** AEROS knows a station by a code of eight digits, whichever file the readings came in. */
function whoseStations({ origin, live, stations, zone }: ShownStudy): Message | undefined {
  if (stations.modelled) return text.modelDiscs;
  const coded = zone === 'Asia/Tokyo' ? stations.sites.filter(({ id }) => /^\d{8}$/.test(id)) : [];
  if (2 * coded.length <= stations.sites.length && live?.source !== 'aeros') return undefined;
  return origin === 'simulated' ? text.simulatedAeros : text.aeros;
}

/** Explains only the stations' marks that are on the map. */
export function StationKey({ readings }: { readings: StationReading[] }): ReactNode {
  const t = useText();
  const phone = useIsPhone();
  const palette = usePalette();
  const study = useStudy();
  const placed = readings.filter(({ lat }) => !Number.isNaN(lat));
  if (!placed.length) return null;
  const kinds: KeyItem[] = [
    { label: t(readingsText.general), colour: palette.rule, shape: 'dot' },
    { label: t(readingsText.roadside), colour: palette.ink, shape: 'ring' },
  ];
  const notes = [
    whoseStations(study),
    placed.some(({ value }) => Number.isNaN(value)) && text.blankStations,
    placed.some(({ windSpeed, windFrom }) => windSpeed > 0 && windFrom >= 0) && text.arrows,
    text.tint,
  ];
  return (
    <>
      {!phone && placed.some(({ kind }) => kind === 'roadside') && <ColourKey items={kinds} />}
      <p className="legend-note">{notes.flatMap((said) => (said ? t(said) : [])).join(' ')}</p>
    </>
  );
}

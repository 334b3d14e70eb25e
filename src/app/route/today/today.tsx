import { LocateFixed, MapPin, Repeat, RotateCw, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { widen } from '../../../core/geo';
import { TOKYO_STATION } from '../../../live';
import { useFitMap } from '../../map/camera';
import { MapMarker } from '../../map/map-marker';
import { useMapClick } from '../../map/pointer';
import { LiveDetails } from '../../online/live-status';
import { useLivePlace } from '../../online/live-study';
import { locate, locationText, useLocation } from '../../state/location';
import { useParam } from '../../state/params';
import { useSaved, type UsualTrip } from '../../state/places';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { StreetNotice } from '../../streets/street-notice';
import { Button } from '../../ui/button';
import { toastFailure } from '../../ui/toast';
import { PlaceField } from '../ends/place-field';
import { endsText } from '../ends/text';
import type { Pin } from '../ends/use-ends';
import { KeptWalks } from '../follow/kept-walks';
import { WithheldEnds } from '../link/link-notices';
import { DEFAULT_LOOP_METRES, loopParam } from '../loops/params';
import { endParams, modeParam, nameParams } from '../params';
import { AirNow } from './air-now';
import { openTrip } from './open-trip';
import { SavedPlacesButton } from './saved-places';
import { savedText, todayText as text } from './text';

const AROUND_METRES = 700;
const A_LOOP = { [loopParam.name]: loopParam.write(DEFAULT_LOOP_METRES) };

function useStart(): Pin {
  const t = useText();
  const at = useLivePlace();
  const [name] = useParam(nameParams.from);
  if (at === useLocation().at) return { at, name: t(locationText.here) };
  return { at, name: at === TOKYO_STATION ? t(text.tokyoStation) : name };
}

function UsualButtons({ from, to, mode }: UsualTrip): ReactNode {
  const t = useText();
  const travelling = { [modeParam.name]: mode };
  return (
    <>
      <Button look="primary" icon={Repeat} onClick={() => openTrip({ from, to }, travelling)}>
        {t(savedText.trip, { from: from.name, to: to.name })}
      </Button>
      <Button icon={Undo2} onClick={() => openTrip({ from: to, to: from }, travelling)}>
        {t(savedText.back)}
      </Button>
    </>
  );
}

/** The first screen of live air: how it is here, and where to go. */
export function Today(): ReactNode {
  const t = useText();
  const { live } = useStudy();
  const { places, usual } = useSaved();
  const { at: here, locating } = useLocation();
  const [detailed, setDetailed] = useState(false);
  const [[sent], [sentName]] = [useParam(endParams.to), useParam(nameParams.to)];
  const from = useStart();
  const { lat, lon } = from.at;
  const goTo = (to: Pin): void => openTrip({ from, to });
  useFitMap(widen([lon, lat, lon, lat], AROUND_METRES));
  useMapClick((at) => goTo({ at }));
  return (
    <>
      <WithheldEnds />
      <AirNow at={from.at} place={from.name ?? t(text.thisArea)} />
      <div className="today-search">
        <b aria-hidden>{t(text.whereTo)}</b>
        <PlaceField
          label={t(text.whereTo)}
          shown=""
          near={from.at}
          onFocus={() => {}}
          onPick={(place) => goTo({ at: { lat: place.lat, lon: place.lon }, name: t(place.name) })}
        />
      </div>
      <div className="row today-shortcuts">
        {sent && (
          <Button look="primary" icon={MapPin} onClick={() => goTo({ at: sent, name: sentName })}>
            {sentName ?? t(endsText.to)}
          </Button>
        )}
        {usual && <UsualButtons {...usual} />}
        {places.map((place) => (
          <Button key={place.name} icon={MapPin} onClick={() => goTo(place)}>
            {place.name}
          </Button>
        ))}
        <Button icon={RotateCw} onClick={() => openTrip({ from }, A_LOOP)}>
          {t(text.loop)}
        </Button>
        {from.at !== here && (
          <Button
            icon={LocateFixed}
            aria-pressed={locating || undefined}
            onClick={() =>
              void locate().then(
                () => openTrip(sent ? { to: { at: sent, name: sentName } } : {}),
                toastFailure,
              )
            }
          >
            {t(text.useLocation)}
          </Button>
        )}
      </div>
      <StreetNotice />
      <div className="row">
        {(usual ?? places.length > 0) && <SavedPlacesButton ends={{ from }} />}
        {live && <Button onClick={() => setDetailed(true)}>{t(text.source)}</Button>}
      </div>
      <KeptWalks />
      {live && <small className="soft">{t(text.indicative)}</small>}
      {live && detailed && <LiveDetails live={live} onClose={() => setDetailed(false)} />}
      <MapMarker at={from.at}>
        <span className="route-spot" data-here={from.at === here || undefined} />
      </MapMarker>
    </>
  );
}

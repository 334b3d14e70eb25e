import { ArrowUpDown, LocateFixed } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import type { End, Plan } from '../../../routing';
import { MapMarker } from '../../map/map-marker';
import { useMapClick } from '../../map/pointer';
import { locate, locationText, useLocation } from '../../state/location';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { toastFailure } from '../../ui/toast';
import { PlaceField } from './place-field';
import { endsText as text } from './text';
import { ENDS, type Ends, type Pins } from './use-ends';

const LETTERS = { from: 'A', to: 'B' };

/** The ends of the trip, as fields in the panel and as pins on the map. */
export function TripEnds({
  pins,
  move,
  streets,
}: Ends & { pins: Pins; streets?: Plan['streets'] }): ReactNode {
  const t = useText();
  const [tapMoves, setTapMoves] = useState<End>('to');
  const { locating } = useLocation();
  const place: Ends['move'] = (moved, how) => {
    move(moved, how);
    setTapMoves('to');
  };
  useMapClick((at) => place({ [tapMoves]: { at } }, { pointing: true }));

  const nameOf = (end: End): string => {
    const street = streets?.[end];
    return pins[end].name ?? (street ? t(street) : t(text.point));
  };
  const startHere = (): void =>
    void locate().then((at) => place({ from: { at, name: t(locationText.here) } }), toastFailure);
  const buttons = {
    from: (
      <IconButton
        icon={LocateFixed}
        label={t(text.locate)}
        aria-pressed={locating || undefined}
        onClick={startHere}
      />
    ),
    to: (
      <IconButton
        icon={ArrowUpDown}
        label={t(text.swap)}
        onClick={() => move({ from: pins.to, to: pins.from })}
      />
    ),
  };
  return (
    <div className="route-ends">
      {ENDS.map((end) => (
        <Fragment key={end}>
          <span className="route-pin" data-end={end} aria-hidden>
            {LETTERS[end]}
          </span>
          <PlaceField
            label={t(text[end])}
            shown={nameOf(end)}
            onFocus={() => setTapMoves(end)}
            onPick={({ lat, lon, name }) => place({ [end]: { at: { lat, lon }, name: t(name) } })}
          />
          {buttons[end]}
          <MapMarker at={pins[end].at} onDrag={(at) => move({ [end]: { at } }, { pointing: true })}>
            <span className="route-pin" data-end={end} data-on-map title={t(text[end])}>
              {LETTERS[end]}
            </span>
          </MapMarker>
        </Fragment>
      ))}
      <p className="soft">{t(tapMoves === 'to' ? text.tapTo : text.tapFrom)}</p>
    </div>
  );
}

import { ArrowUpDown, LocateFixed, Plus, X } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { boundsOfPositions, centreOf } from '../../../core/geo';
import type { End, Plan } from '../../../routing';
import { MapMarker } from '../../map/map-marker';
import { useMapClick } from '../../map/pointer';
import { locate, locationText, useLocation } from '../../state/location';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { toastFailure } from '../../ui/toast';
import { LoopFields, TripKind } from '../loops/loop-fields';
import { PlaceField } from './place-field';
import { endsText as text } from './text';
import type { Ends, Pin, Pins } from './use-ends';
import { MOST_VIA } from './use-via';

/** An end, or the index of a via point. */
type Stop = End | number;

type TripEndsProps = Ends & { pins: Pins; streets?: Plan['streets'] };

const markOf = (stop: Stop): string =>
  typeof stop === 'number' ? `${stop + 1}` : { from: 'A', to: 'B' }[stop];

/** What kind of trip it is, and its stops. */
export function TripEnds(props: TripEndsProps): ReactNode {
  const { course, loop } = props.itinerary ?? {};
  return (
    <>
      <TripKind />
      {course ? (
        <MapMarker at={props.pins.from.at}>
          <span className="route-spot" />
        </MapMarker>
      ) : (
        <StopFields {...props} key={loop ? 'loop' : 'trip'} />
      )}
      {!course && loop && <LoopFields />}
    </>
  );
}

/** The stops as fields in the panel and as pins on the map. */
function StopFields({ pins, via, itinerary, move, streets }: TripEndsProps): ReactNode {
  const t = useText();
  const { locating } = useLocation();
  const stops: Stop[] = itinerary?.loop ? ['from'] : ['from', ...via.keys(), 'to'];
  const last = stops[stops.length - 1];
  const [focused, focus] = useState<Stop>(last);
  const tapMoves = stops.includes(focused) ? focused : last;
  const put = (stop: Stop, pin: Pin, how?: { pointing: boolean }): void =>
    move(typeof stop === 'number' ? { via: via.with(stop, pin) } : { [stop]: pin }, how);
  const place: typeof put = (...placed) => {
    put(...placed);
    focus(last);
  };
  useMapClick((at) => place(tapMoves, { at }, { pointing: true }));

  const startHere = (): void =>
    void locate().then((at) => place('from', { at, name: t(locationText.here) }), toastFailure);
  const addVia = (): void => {
    const between = boundsOfPositions([(via.at(-1) ?? pins.from).at, pins.to.at]);
    if (between) move({ via: [...via, { at: centreOf(between) }] }, { pointing: true });
    focus(via.length);
  };
  const buttonOf = (stop: Stop): ReactNode => {
    if (stop === 'from') {
      return (
        <IconButton
          icon={LocateFixed}
          label={t(text.locate)}
          aria-pressed={locating || undefined}
          onClick={startHere}
        />
      );
    }
    if (stop === 'to') {
      const swap = (): void => move({ from: pins.to, to: pins.from, via: via.toReversed() });
      return <IconButton icon={ArrowUpDown} label={t(text.swap)} onClick={swap} />;
    }
    const remove = (): void => move({ via: via.toSpliced(stop, 1) });
    return <IconButton icon={X} label={t(text.removeVia, { number: stop + 1 })} onClick={remove} />;
  };
  const rowOf = (stop: Stop): ReactNode => {
    const [pin, label, street] =
      typeof stop === 'number'
        ? [via[stop], t(text.via, { number: stop + 1 })]
        : [pins[stop], t(text[stop]), streets?.[stop]];
    return (
      <Fragment key={stop}>
        <span className="route-pin" data-end={stop} aria-hidden>
          {markOf(stop)}
        </span>
        <PlaceField
          label={label}
          shown={pin.name ?? t(street ?? text.point)}
          near={stop === 'from' ? undefined : pins.from.at}
          onFocus={() => focus(stop)}
          onPick={({ lat, lon, name }) => place(stop, { at: { lat, lon }, name: t(name) })}
        />
        {buttonOf(stop)}
        <MapMarker at={pin.at} onDrag={(at) => put(stop, { at }, { pointing: true })}>
          <span className="route-pin" data-end={stop} data-on-map title={label}>
            {markOf(stop)}
          </span>
        </MapMarker>
      </Fragment>
    );
  };
  return (
    <div className="route-ends">
      {stops.map(rowOf)}
      <p className="soft">
        {t(tapMoves === 'to' ? text.tapTo : tapMoves === 'from' ? text.tapFrom : text.tapVia)}
      </p>
      {last === 'to' && via.length < MOST_VIA && (
        <IconButton icon={Plus} label={t(text.addVia)} onClick={addVia} />
      )}
    </div>
  );
}

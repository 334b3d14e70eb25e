import { Repeat, Star, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { note, type Note } from '../../../core/messages';
import type { End } from '../../../routing';
import { isHere } from '../../state/location';
import { getParam } from '../../state/params';
import { savedNear, useSaved, type NamedPlace, type Saved } from '../../state/places';
import { useText } from '../../state/preferences';
import { Button, IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { uiText } from '../../ui/text';
import { toast } from '../../ui/toast';
import { endsText } from '../ends/text';
import { ENDS, type Pin, type Pins } from '../ends/use-ends';
import { modeParam } from '../params';
import { openTrip } from './open-trip';
import { savedText as text } from './text';
import './today.css';

const LONGEST_NAME = 30;

/** Changes what is saved, and offers to undo it. */
function change(changed: Partial<Saved>, said: Note): void {
  const before = useSaved.getState();
  useSaved.setState(changed);
  toast(said, { action: { label: uiText.undo, run: () => useSaved.setState(before, true) } });
}

const lastingName = ({ name }: Pin): string | undefined => (isHere(name) ? undefined : name);

function SaveEnd({ end, pin }: { end: End; pin: Pin }): ReactNode {
  const t = useText();
  const { places } = useSaved();
  const [typed, setTyped] = useState(lastingName(pin) ?? '');
  const name = typed.trim();
  if (savedNear(places, pin.at)) return null;
  const save = (): void => {
    const others = places.filter((place) => place.name !== name);
    const saved = { places: [...others, { at: pin.at, name }] };
    if (others.length < places.length) change(saved, note(text.replaced, { name }));
    else useSaved.setState(saved);
  };
  return (
    <form className="saved-row" action={save}>
      <TextField
        label={t(text.name, { end })}
        placeholder={t(text.example)}
        maxLength={LONGEST_NAME}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" disabled={!name}>
        {t(text.save, { end })}
      </Button>
    </form>
  );
}

function SavedPlaces({ ends, onClose }: { ends: Partial<Pins>; onClose: () => void }): ReactNode {
  const t = useText();
  const { places, usual } = useSaved();
  const { from, to } = ends;
  const go = (moved: Partial<Pins>): void => {
    onClose();
    openTrip({ ...ends, ...moved });
  };
  const named = (end: End, pin: Pin): NamedPlace => ({
    at: pin.at,
    name: savedNear(places, pin.at)?.name ?? lastingName(pin) ?? t(endsText[end]),
  });
  const makeUsual = (pins: Pins): void => {
    const mode = modeParam.write(getParam(modeParam));
    change({ usual: { from: named('from', pins.from), to: named('to', pins.to), mode } }, text.madeUsual);
  };
  const remover = (name: string, left: Partial<Saved>): ReactNode => (
    <IconButton
      icon={Trash2}
      label={t(text.remove, { name })}
      onClick={() => change(left, note(text.removed, { name }))}
    />
  );
  return (
    <Dialog title={t(text.places)} onClose={onClose}>
      {places.map((place) => (
        <div key={place.name} className="saved-row">
          <b>{place.name}</b>
          <Button onClick={() => go({ from: place })}>{t(text.startHere)}</Button>
          <Button onClick={() => go({ to: place })}>{t(text.goHere)}</Button>
          {remover(place.name, { places: places.filter((other) => other !== place) })}
        </div>
      ))}
      {usual && (
        <div className="saved-row">
          <span>
            <b>{t(text.usual)}</b> {t(text.trip, { from: usual.from.name, to: usual.to.name })}
          </span>
          <Button onClick={() => go({ from: usual.from, to: usual.to })}>{t(text.open)}</Button>
          {remover(t(text.usual), { usual: undefined })}
        </div>
      )}
      {ENDS.map((end) => ends[end] && <SaveEnd key={end} end={end} pin={ends[end]} />)}
      {from && to && (
        <Button icon={Repeat} onClick={() => makeUsual({ from, to })}>
          {t(text.makeUsual)}
        </Button>
      )}
      <small className="soft">{t(text.onDevice)}</small>
    </Dialog>
  );
}

/** Opens the saved places, where the ends of the trip at hand can be added. */
export function SavedPlacesButton({ ends }: { ends: Partial<Pins> }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Star} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t(text.places)}
      </Button>
      {open && <SavedPlaces ends={ends} onClose={() => setOpen(false)} />}
    </>
  );
}

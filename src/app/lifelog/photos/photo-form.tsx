import { LocateFixed, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Position } from '../../../core/geo';
import { PHOTO_TAGS, type Photo, type PhotoTag } from '../../../core/lifelog';
import { note } from '../../../core/messages';
import { isContributed, isReading, MOST_READING, timeOfPhoto, type EstimatedPhoto } from '../../../lifelog';
import { useMapClick } from '../../map/pointer';
import { setParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { timeParam } from '../../state/selection';
import { currentStudy, useStudy } from '../../state/study';
import { editStudy } from '../../studies/edit';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Switch, TextField } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { uiText } from '../../ui/text';
import { toast, toastFailure } from '../../ui/toast';
import { editLifelog, labelPhoto, ofStudy, withLabels } from '../../album/edit';
import { useHasAirMap } from '../../album/use-album';
import { tagText, photoText as text } from './text';
import { Timing } from './timing';
import { useTyping } from './use-typing';

/** The first position may give the study its zone, and so move the photo's instant: the clock follows it. */
async function place(photo: Photo, position: Position): Promise<void> {
  await editStudy(ofStudy((lifelog) => withLabels(lifelog, [[photo.id, { position }]])));
  const time = timeOfPhoto(photo, currentStudy().zone);
  if (time) setParam(timeParam, time);
}

function Placing({ photo }: { photo: Photo }): ReactNode {
  const t = useText();
  const placeAt = (position: Position): void => void place(photo, position).catch(toastFailure);
  useMapClick(placeAt);
  const locate = (): void =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => placeAt({ lat: coords.latitude, lon: coords.longitude }),
      () => toast(text.noLocation, { tone: 'warn' }),
    );
  return (
    <Callout
      actions={
        <Button icon={LocateFixed} onClick={locate}>
          {t(text.here)}
        </Button>
      }
    >
      {t(text.placeIt)}
    </Callout>
  );
}

function remove(photo: Photo, studyId: string): void {
  editLifelog(({ photos }) => ({ photos: photos.filter(({ id }) => id !== photo.id) }));
  const undo = (): void =>
    editLifelog(
      ({ photos }) => ({ photos: [...photos.filter(({ id }) => id !== photo.id), photo] }),
      studyId,
    );
  toast(note(text.removed, { name: photo.name }), { action: { label: uiText.undo, run: undo } });
}

/** Keyed by the photo, so that what is being typed stays with it. */
export function PhotoForm({ photo, chosen }: { photo: Photo; chosen: EstimatedPhoto }): ReactNode {
  const t = useText();
  const study = useStudy();
  const { labels } = study.lifelog;
  const { id } = photo;
  const label = labels[id] ?? {};
  const [typed, setTyped] = useState({ note: label.note ?? '', pm25: String(label.pm25 ?? '') });
  const { saveSoon, saveNow } = useTyping(id, study.id);
  const tags = label.tags ?? [];
  const toggle = (tag: PhotoTag): void =>
    editLifelog((lifelog) => {
      const now = lifelog.labels[id]?.tags ?? [];
      return withLabels(lifelog, [
        [id, { tags: now.includes(tag) ? now.filter((own) => own !== tag) : [...now, tag] }],
      ]);
    });
  const format = useFormat();
  const { estimate } = chosen;
  const usable = typeof estimate !== 'string' && chosen.position && !Number.isNaN(chosen.time);
  const unread = typed.pm25 !== '' && !isReading(Number(typed.pm25));
  const mapped = useHasAirMap();
  return (
    <>
      {(!chosen.position || label.position) && <Placing photo={photo} />}
      {(photo.timeTyped || (photo.time ?? photo.wallTime) === undefined) && <Timing photo={photo} />}
      <fieldset className="field">
        <legend className="field-label">{t(text.tags)}</legend>
        <div className="row tags">
          {PHOTO_TAGS.map((tag) => (
            <Button key={tag} aria-pressed={tags.includes(tag)} onClick={() => toggle(tag)}>
              {t(tagText[tag])}
            </Button>
          ))}
        </div>
      </fieldset>
      <div className="columns">
        <TextField
          label={t(text.note)}
          maxLength={500}
          value={typed.note}
          onBlur={saveNow}
          onChange={(written) => {
            setTyped({ ...typed, note: written });
            saveSoon({ note: written });
          }}
        />
        <TextField
          label={t(text.reading)}
          type="number"
          inputMode="decimal"
          min={0}
          max={MOST_READING}
          aria-invalid={unread}
          step="any"
          value={typed.pm25}
          onBlur={saveNow}
          onChange={(written) => {
            setTyped({ ...typed, pm25: written });
            const pm25 = Number.parseFloat(written);
            saveSoon({ pm25: isReading(pm25) ? pm25 : undefined });
          }}
        />
      </div>
      {unread && <Callout tone="warn">{t(text.notReading, { most: MOST_READING })}</Callout>}
      {usable && (
        <Switch
          label={t(text.contribute)}
          hint={[
            t(
              label.pm25 === undefined
                ? estimate.reading.log === estimate.photo.log
                  ? text.givesEstimate
                  : text.givesHaze
                : text.givesReading,
              { pm25: format.number(Math.exp(estimate.reading.log)) },
            ),
            t(mapped ? text.contributeHint : text.noAirMap),
          ].join(' ')}
          value={isContributed(photo, labels)}
          onChange={(contributed) => labelPhoto(id, { contributed })}
        />
      )}
      {photo.picture && (
        <div className="row">
          <Button look="quiet" icon={Trash2} onClick={() => remove(photo, study.id)}>
            {t(text.remove)}
          </Button>
        </div>
      )}
    </>
  );
}

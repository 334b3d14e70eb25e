import { LocateFixed, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PHOTO_TAGS, type Photo, type PhotoTag } from '../../../core/lifelog';
import { note } from '../../../core/messages';
import { isContributed, type EstimatedPhoto } from '../../../lifelog';
import { useMapClick } from '../../map/pointer';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Switch, TextField } from '../../ui/fields';
import { uiText } from '../../ui/text';
import { toast } from '../../ui/toast';
import { editLifelog, labelPhoto, withLabels } from '../../album/edit';
import { tagText, photoText as text } from './text';
import { useTyping } from './use-typing';

const MOST_PM25 = 2000;

function Placing({ id }: { id: string }): ReactNode {
  const t = useText();
  useMapClick((position) => labelPhoto(id, { position }));
  const locate = (): void =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => labelPhoto(id, { position: { lat: coords.latitude, lon: coords.longitude } }),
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
  const usable = typeof chosen.estimate !== 'string' && chosen.position && !Number.isNaN(chosen.time);
  return (
    <>
      {(!chosen.position || label.position) && <Placing id={id} />}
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
          max={MOST_PM25}
          step="any"
          value={typed.pm25}
          onBlur={saveNow}
          onChange={(written) => {
            setTyped({ ...typed, pm25: written });
            const pm25 = Number.parseFloat(written);
            saveSoon({ pm25: pm25 >= 0 && pm25 <= MOST_PM25 ? pm25 : undefined });
          }}
        />
      </div>
      {usable && (
        <Switch
          label={t(text.contribute)}
          hint={t(text.contributeHint)}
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

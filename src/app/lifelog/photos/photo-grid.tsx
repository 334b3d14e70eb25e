import { useState, type ReactNode } from 'react';
import { pollutantAqi } from '../../../core/aqi';
import type { EstimatedPhoto } from '../../../lifelog';
import { useClock } from '../../state/clock';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { aqiScaleParam } from '../../state/selection';
import { Button } from '../../ui/button';
import { useFormat } from '../../ui/format';
import { photoParam } from '../../album/params';
import { Picture, usePhotosById } from '../picture';
import { photoText as text } from './text';

const PAGE = 12;

/** A sensor's reading, or else the estimate; NaN where there is neither. */
export const pm25Of = ({ pm25, estimate }: EstimatedPhoto): number =>
  pm25 >= 0 ? pm25 : typeof estimate === 'string' ? NaN : Math.exp(estimate.best.log);

export function useChoosePhoto(): (photo: EstimatedPhoto) => void {
  const [, setTime] = useClock();
  const [, setPhoto] = useParam(photoParam);
  return ({ id, time }) => {
    setPhoto(id);
    if (!Number.isNaN(time)) setTime(time);
    document.querySelector('.photo-card')?.scrollIntoView({ block: 'nearest' });
  };
}

interface PhotoGridProps {
  photos: readonly EstimatedPhoto[];
  chosen?: EstimatedPhoto;
  /** Captions are file names in place of times. */
  named?: boolean;
}

export function PhotoGrid({ photos, chosen, named }: PhotoGridProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const byId = usePhotosById();
  const [scale] = useParam(aqiScaleParam);
  const choose = useChoosePhoto();
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <ul className="photo-grid">
        {photos.slice(0, count).map((photo) => (
          <li key={photo.id}>
            <button type="button" aria-pressed={photo === chosen} onClick={() => choose(photo)}>
              <Picture id={photo.id} />
              <span className="soft figures">
                {named ? byId.get(photo.id)?.name : format.time(photo.time)}
              </span>
              <b className="figures">{format.number(pollutantAqi('pm25', pm25Of(photo), scale))}</b>
            </button>
          </li>
        ))}
      </ul>
      {photos.length > count && (
        <Button look="quiet" onClick={() => setCount(count + 4 * PAGE)}>
          {t(text.more)}
        </Button>
      )}
    </>
  );
}

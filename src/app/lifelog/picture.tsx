import { useCallback, type ReactNode } from 'react';
import type { Photo, DrawnScene } from '../../core/lifelog';
import { memoise } from '../../core/memo';
import type { RgbImage } from '../../vision/image';
import { useJob } from '../jobs/use-job';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { lifelogText as text } from './text';
import { dayWorker } from '../album/workers';

const byId = memoise((photos: Photo[]) => new Map(photos.map((photo) => [photo.id, photo])));

export const usePhotosById = (): Map<string, Photo> => byId(useStudy().lifelog.photos);

export function Pixels({ image, label }: { image: RgbImage | undefined; label: string }): ReactNode {
  const paint = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (image) canvas?.getContext('2d')!.putImageData(new ImageData(image.data, image.width), 0, 0);
    },
    [image],
  );
  return (
    <canvas
      ref={paint}
      className="picture"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img element cannot be painted on
      role="img"
      aria-label={label}
      data-loading={image ? undefined : ''}
      width={image?.width ?? 4}
      height={image?.height ?? 3}
    />
  );
}

function Drawn({ scene, large }: { scene: DrawnScene; large?: boolean }): ReactNode {
  const t = useText();
  const { data } = useJob(dayWorker, 'draw', { scene, width: large ? 480 : 168 });
  return <Pixels image={data} label={t(text.drawn)} />;
}

function Kept({ picture, name }: { picture: Blob; name: string }): ReactNode {
  const load = useCallback(
    (element: HTMLImageElement) => {
      const url = (element.src = URL.createObjectURL(picture));
      return () => {
        element.removeAttribute('src');
        URL.revokeObjectURL(url);
      };
    },
    [picture],
  );
  return <img ref={load} className="picture" alt={name} decoding="async" />;
}

export function Picture({ id, large }: { id: string; large?: boolean }): ReactNode {
  const { picture, scene, name = '' } = usePhotosById().get(id) ?? {};
  return picture ? <Kept picture={picture} name={name} /> : scene && <Drawn scene={scene} large={large} />;
}

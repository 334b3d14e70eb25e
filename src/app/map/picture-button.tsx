import { useMutation } from '@tanstack/react-query';
import { ImageDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { getParam } from '../state/params';
import { useText } from '../state/preferences';
import { viewParam } from '../state/selection';
import { currentStudy } from '../state/study';
import { IconButton } from '../ui/button';
import { download, studyIsSimulated } from '../ui/download';
import { uiText } from '../ui/text';
import { toastFailure } from '../ui/toast';
import { useMapStore } from './store';
import { mapText } from './text';

/** Saves whatever any view has on the map. */
export function PictureButton(): ReactNode {
  const t = useText();
  const styled = useMapStore((state) => state.styled);
  const { mutate, isPending } = useMutation({
    mutationFn: async () => {
      const { pictureOfMap } = await import('./picture');
      const { name, zone } = currentStudy();
      const source = [studyIsSimulated() && t(uiText.simulated), name, zone, 'Kazemichi']
        .filter(Boolean)
        .join(' · ');
      const picture = await pictureOfMap(styled!.map, { source, north: t(mapText.north) });
      download(`map-${getParam(viewParam)}.png`, picture);
    },
    onError: toastFailure,
  });
  return (
    styled && (
      <div className="map-picture-button" data-not-pictured>
        <IconButton
          icon={ImageDown}
          label={t(mapText.savePicture)}
          disabled={isPending}
          onClick={() => mutate()}
        />
      </div>
    )
  );
}

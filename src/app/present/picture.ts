import { domToBlob } from 'modern-screenshot';
import { stillOf } from '../map/still';
import { useMapStore } from '../map/store';

/** The page as a PNG: the caption, the panel, and the map with its legend and credits. */
export async function pictureOfPage(): Promise<Blob> {
  const { map } = useMapStore.getState();
  const live = map?.getCanvas();
  const still = map && stillOf(map);
  if (still) live!.after(still);
  const pictured = (node: Node): boolean =>
    node !== live &&
    !(node instanceof Element && node.matches('[hidden], [data-not-pictured], .maplibregl-ctrl-group'));
  try {
    return await domToBlob(document.querySelector('.shell')!, {
      scale: Math.max(2, devicePixelRatio),
      filter: pictured,
      features: { restoreScrollPosition: true },
      // A scroll bar would take room that the page gave to its content.
      onCloneEachNode: (clone) => (clone as HTMLElement).style?.setProperty('scrollbar-width', 'none'),
    });
  } finally {
    still?.remove();
  }
}

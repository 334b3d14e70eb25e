import { domToBlob } from 'modern-screenshot';
import { useMapStore } from '../map/store';

/** The page as a PNG: the caption, the panel, and the map with its legend and credits. */
export async function pictureOfPage(): Promise<Blob> {
  const { map } = useMapStore.getState();
  const live = map?.getCanvas();
  // A WebGL canvas can be read only just after it is drawn, so a plain copy stands in for it.
  const still = document.createElement('canvas');
  if (map && live) {
    map.redraw();
    Object.assign(still, { width: live.width, height: live.height, className: live.className });
    Object.assign(still.style, { width: live.style.width, height: live.style.height });
    still.getContext('2d')!.drawImage(live, 0, 0);
    live.after(still);
  }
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
    still.remove();
  }
}

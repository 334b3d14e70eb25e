import { least } from 'd3';
import { useRef, type ReactNode } from 'react';
import { useMove } from 'react-aria/useMove';
import { create } from 'zustand';
import { useText } from '../state/preferences';
import { shellText } from './text';

/** The share of a phone's screen that the panel takes at each of its stops. */
const STOPS = { low: 0.17, half: 0.46, full: 0.84 };

export const useSheet = create(() => ({ share: STOPS.half }));

/** Raises or lowers the panel on a phone, as when the user must type in it or point at the map. */
export function setSheet(stop: keyof typeof STOPS): void {
  useSheet.setState({ share: STOPS[stop] });
}

export function SheetHandle(): ReactNode {
  const t = useText();
  const { share } = useSheet();
  const dragEndedAt = useRef(-Infinity);
  const { moveProps } = useMove({
    onMove: ({ deltaY, pointerType }) => {
      const change = pointerType === 'keyboard' ? -deltaY / 3 : -deltaY / innerHeight;
      useSheet.setState((sheet) => ({
        share: Math.min(STOPS.full, Math.max(STOPS.low, sheet.share + change)),
      }));
    },
    onMoveEnd: () => {
      dragEndedAt.current = performance.now();
      useSheet.setState((sheet) => ({
        share: least(Object.values(STOPS), (stop) => Math.abs(stop - sheet.share)),
      }));
    },
  });
  const toggle = (): void => {
    // A mouse sends a click at the end of a drag.
    if (performance.now() - dragEndedAt.current > 100) setSheet(share === STOPS.half ? 'full' : 'half');
  };
  const label = t(share === STOPS.full ? shellText.lowerPanel : shellText.raisePanel);
  return <button type="button" className="sheet-handle" aria-label={label} onClick={toggle} {...moveProps} />;
}

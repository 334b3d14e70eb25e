import { least } from 'd3';
import { useRef, type ReactNode } from 'react';
import { useMove } from 'react-aria/useMove';
import { useText } from '../state/preferences';
import { setSheet, STOPS, useSheet } from '../state/sheet';
import { shellText } from './text';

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

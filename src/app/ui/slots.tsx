import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useOnStage } from '../state/params';

/** The places over the map that a view can fill from anywhere in its tree. */
const SLOTS = { legend: slot('map-legend'), tools: slot('map-tools'), timeline: slot('map-timeline') };

function slot(className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className });
}

export function Slot({ name }: { name: keyof typeof SLOTS }): ReactNode {
  return <div className="slot" ref={(holder) => holder?.append(SLOTS[name])} />;
}

/** Explains what the view has drawn on the map. */
export function MapLegend({ children }: { children: ReactNode }): ReactNode {
  return useOnStage() && createPortal(children, SLOTS.legend);
}

/** A hint or a few buttons at the top of the map, for while the user is pointing or drawing. */
export function MapTools({ children }: { children: ReactNode }): ReactNode {
  return useOnStage() && createPortal(children, SLOTS.tools);
}

export function TimelineSlot({ children }: { children: ReactNode }): ReactNode {
  return useOnStage() && createPortal(children, SLOTS.timeline);
}

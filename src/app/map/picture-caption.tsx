import type { ReactNode } from 'react';
import { useCaption } from '../charts/figure-notes';

/** Gives a picture of the map the period and filters of the charts around it, in place of the study's name alone. */
export function PictureCaption(): ReactNode {
  return (
    <span hidden data-picture-caption>
      {useCaption()()}
    </span>
  );
}

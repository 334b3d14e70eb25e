import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Scene } from '../../../core/flood';
import type { Extent } from '../../../flood';
import { ColourKey } from '../../charts/legend';
import { MASK_COLOURS } from '../../flooding/colours';
import type { Job } from '../../jobs/use-job';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { areaWords } from '../area-words';
import { satelliteText as text } from './text';

interface SpreadOfferProps {
  scene: Scene;
  /** Undefined until the user asks for one. */
  preview?: Job<{ gained: Extent; lost: Extent }>;
  onPreview: (wanted: boolean) => void;
  onAccept: () => void;
}

/** Learning from strokes, as a step of its own: nothing changes until the user has seen it and agreed. */
export function SpreadOffer({
  scene: { strokes },
  preview,
  onPreview,
  onAccept,
}: SpreadOfferProps): ReactNode {
  const t = useText();
  const format = useFormat();
  if (!strokes.length) return null;
  if (!preview) {
    return (
      <Button icon={WandSparkles} onClick={() => onPreview(true)}>
        {t(strokes.at(-1)!.spreads ? text.spreadFurther : text.spread)}
      </Button>
    );
  }
  const amount = ({ pixels, squareMetres }: Extent): string =>
    Number.isNaN(squareMetres) ? t(text.pixels, { count: pixels }) : areaWords(format, squareMetres);
  const { gained, lost } = preview.data ?? {};
  const items = [
    ...(gained?.pixels
      ? [{ label: t(text.gained, { area: amount(gained) }), colour: MASK_COLOURS.gained }]
      : []),
    ...(lost?.pixels ? [{ label: t(text.lost, { area: amount(lost) }), colour: MASK_COLOURS.dry }] : []),
  ];
  return (
    <div className="flood-offer" aria-live="polite">
      <JobStatus job={preview} label={t(text.spreading)} />
      {preview.data && <p>{t(items.length ? text.previewed : text.nothingAlike)}</p>}
      {items.length > 0 && <ColourKey items={items.map((item) => ({ ...item, shape: 'area' }))} />}
      <div className="row">
        {items.length > 0 && (
          <Button look="primary" onClick={onAccept}>
            {t(text.accept)}
          </Button>
        )}
        <Button onClick={() => onPreview(false)}>{t(text.decline)}</Button>
      </div>
    </div>
  );
}

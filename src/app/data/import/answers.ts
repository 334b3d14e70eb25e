import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { remember, type Corrections, type Preview, type Remembered } from '../../../formats';

/** What the user has said of earlier files, by their headings. It holds no readings. */
export const useAnswers = create<{ remembered: Remembered }>()(
  persist(() => ({ remembered: {} }), { name: 'kazemichi.answers' }),
);

/** Another tab may have changed them meanwhile. */
function change(changed: (known: Remembered) => Remembered): void {
  void useAnswers.persist.rehydrate();
  useAnswers.setState(({ remembered }) => ({ remembered: changed(remembered) }));
}

export function rememberAnswers(previews: readonly Preview[], byPreview: Record<string, Corrections>): void {
  change((known) => remember(known, previews, ({ key }) => byPreview[key]));
}

export function forgetAnswers(previews: readonly Preview[]): void {
  change((known) =>
    Object.fromEntries(Object.entries(known).filter(([key]) => !previews.some((own) => own.key === key))),
  );
}

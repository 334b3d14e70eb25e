// The user's answers, kept by the headings of the tables that they were for.
import { withCorrections, type Corrections } from './corrections';
import type { Preview } from './preview';

export type Remembered = Record<string, Corrections>;

const MOST_REMEMBERED = 200;

/** With what was said of each of these tables laid over what was known. The longest unused are forgotten. */
export function remember(
  known: Remembered,
  previews: readonly Preview[],
  saidOf: (preview: Preview) => Corrections | undefined,
): Remembered {
  const all = new Map(Object.entries(known));
  for (const preview of previews) {
    const { fallback: _, columns = {}, ...others } = withCorrections(all.get(preview.key), saidOf(preview));
    const own = new Set(
      preview.columns.flatMap(({ heading, label }) => [heading.toLowerCase(), label.toLowerCase()]),
    );
    const ofTable = Object.entries(columns).filter(([heading]) => own.has(heading.toLowerCase()));
    const answers = Object.entries(others).filter(([, answer]) => answer !== undefined);
    all.delete(preview.key);
    if (answers.length + ofTable.length)
      all.set(preview.key, { ...Object.fromEntries(answers), columns: Object.fromEntries(ofTable) });
  }
  return Object.fromEntries([...all].slice(-MOST_REMEMBERED));
}

/**
 * Earlier answers as they apply to a new file. A logger that kept UTC still does, but it may have gone abroad,
 * and the same headings may come from a computer that writes dates the other way round.
 */
export function fromMemory({ zone, dateOrder, ...others }: Corrections): Corrections {
  const isRegion = zone?.includes('/');
  return {
    ...others,
    ...(zone && !isRegion && { zone }),
    fallback: { dateOrder, ...(isRegion && { zone }) },
  };
}

/** The earlier answers that nothing said since has overruled. */
export function stillRemembered({ remembered = {}, columns }: Preview, said: Corrections = {}): Corrections {
  const unsaid = <Own extends object>(earlier: Own, now: object = {}): Own =>
    Object.fromEntries(Object.entries(earlier).filter(([name]) => !Object.hasOwn(now, name))) as Own;
  const { gasUnit, ...others } = unsaid(remembered, said);
  const isUsed = columns.some(({ unit, corrected }) => !corrected && unit === gasUnit);
  return {
    ...others,
    gasUnit: isUsed ? gasUnit : undefined,
    fallback: unsaid(remembered.fallback ?? {}, said),
    columns: unsaid(remembered.columns ?? {}, said.columns),
  };
}

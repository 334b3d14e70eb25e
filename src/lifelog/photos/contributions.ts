import * as z from 'zod/mini';
import { rounded } from '../../core/csv';
import { PHOTO_TAGS, type Contribution } from '../../core/lifelog';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import { isoTime } from '../../core/time';

const text = messages('contributions', {
  malformed: {
    en: '{name} is not a file of photo contributions, or is damaged.',
    ja: '{name} は写真の共有ファイルではないか、壊れています。',
  },
  simulated: {
    en: '{name} holds simulated values, which are never merged into a study.',
    ja: '{name} は模擬データのため、スタディには統合できません。',
  },
});

const FORMAT = 'kazemichi-contributions';
const between = (low: number, high: number): z.ZodMiniNumber => z.number().check(z.gte(low), z.lte(high));

const fileShape = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  simulated: z.boolean(),
  contributions: z.array(
    z.object({
      id: z.string(),
      time: z.iso.datetime({ offset: true }),
      lat: between(-90, 90),
      lon: between(-180, 180),
      pm25: between(0.01, 5000),
      logSpread: between(0.01, 10),
      tags: z.array(z.enum(PHOTO_TAGS)),
      note: z.string(),
    }),
  ),
});

export function writeContributions(contributions: readonly Contribution[], simulated: boolean): string {
  const written = contributions.map(({ id, time, lat, lon, pm25, logSpread, tags, note }) => ({
    id,
    time: isoTime(time),
    lat: rounded(lat, 5),
    lon: rounded(lon, 5),
    pm25: rounded(pm25, 2),
    logSpread: rounded(logSpread, 3),
    tags,
    note,
  }));
  return JSON.stringify({ format: FORMAT, version: 1, simulated, contributions: written }, null, 2);
}

export function readContributions(json: string, name: string): Contribution[] {
  let file: z.infer<typeof fileShape>;
  try {
    file = fileShape.parse(JSON.parse(json));
  } catch {
    throw new Problem(text.malformed, { name });
  }
  if (file.simulated) throw new Problem(text.simulated, { name });
  return file.contributions.map((own) => ({ ...own, time: Date.parse(own.time) }));
}

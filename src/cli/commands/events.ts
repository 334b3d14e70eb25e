import { groups, max, range, sort } from 'd3';
import { Command } from 'commander';
import { rounded, type Cell } from '../../core/csv';
import { note } from '../../core/messages';
import { stage, type Progress } from '../../core/progress';
import { dayNumber, wallClock } from '../../core/time';
import { zoneNamed } from '../../formats';
import { eventsOf, noiseBounds, segmentPhotos, timeCell } from '../../lifelog';
import { zoneOf } from '../../measurements';
import { zoneOption } from '../lifelog/options';
import { printNotes, printProgress, printTable } from '../output';
import { photosIn, photoFolderText, readPhotos, type ReadPhoto } from '../lifelog/photos';
import { studyAt } from '../study';

type Frame = ReadPhoto<'lookOf'>;

/** A study is told a day at a time, as in the app. Photos without a time come last. */
function daysOf(frames: Frame[], zone: string): Frame[][] {
  const clock = wallClock(zone);
  const days = groups(frames, ({ time }) => (Number.isNaN(time) ? Infinity : dayNumber(clock(time))));
  return sort(days, ([day]) => day).map(([, own]) => own);
}

/** Events, groups and clusters are numbered on from one part to the next. */
function rowsOf(parts: Frame[][], progress: Progress): Cell[][] {
  const before = { events: 0, groups: 0, clusters: 0 };
  return parts.flatMap((part, at) => {
    const segmentation = segmentPhotos(
      part.map(({ measured, ...frame }) => ({ ...frame, look: measured })),
      stage(progress, at / parts.length, (at + 1) / parts.length),
    );
    const { frames, law, deviating, clusters } = segmentation;
    const found = eventsOf(segmentation, (frame) => frames[frame].label?.startsEvent);
    const bound = rounded(noiseBounds(law)[1], 2);
    printNotes([
      note(photoFolderText.events, { frames: frames.length, events: found.length, deviating, bound }),
    ]);
    const rows = found.flatMap(({ first, end, keyFrame, importance, group }, event) =>
      range(first, end).map((frame) => {
        return [
          frames[frame].name,
          before.events + event + 1,
          timeCell(frames[frame]),
          frame === keyFrame,
          rounded(importance, 2),
          before.groups + group + 1,
          before.clusters + clusters[frame] + 1,
        ];
      }),
    );
    before.events += found.length;
    before.groups += max(found, ({ group }) => group + 1)!;
    before.clusters += max(clusters)! + 1;
    return rows;
  });
}

async function events({ photos, zone: given }: { photos: string; zone?: string }): Promise<void> {
  const study = await studyAt(photos);
  const zone = given ? zoneNamed(given) : study && zoneOf(study);
  const progress = stage(printProgress, 0, 0.9);
  const read = await readPhotos(await photosIn(photos), { measure: 'lookOf', zone, progress });
  const untimed = read.filter(({ time }) => Number.isNaN(time)).length;
  if (untimed) printNotes([note(photoFolderText.untimed, { count: untimed })]);
  const unzoned = read.filter((photo) => photo.unzoned).length;
  if (unzoned) printNotes([note(photoFolderText.unzoned, { count: unzoned })]);
  printTable(
    ['file', 'event', 'time', 'key_frame', 'importance', 'group', 'cluster'],
    rowsOf(study ? daysOf(read, zone!) : [read], stage(printProgress, 0.9, 1)),
  );
}

export const command = new Command('events')
  .summary("divide a day's photos into events")
  .description("Divide a wearable camera's photos into events, by random matrix theory.")
  .requiredOption(
    '--photos <path>',
    'a folder of photos, which are ordered by their EXIF times or else by name, or a study',
  )
  .addOption(zoneOption())
  .addHelpText('after', '\nExample:\n  kazemichi events --photos camera/2024-04-15 > events.csv')
  .action(events);

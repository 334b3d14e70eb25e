import { range } from 'd3';
import { Command } from 'commander';
import { rounded } from '../../core/csv';
import { note } from '../../core/messages';
import { stage } from '../../core/progress';
import { isoTime } from '../../core/time';
import { eventsOf, lookOf, noiseBounds, segmentPhotos } from '../../lifelog';
import { zoneOption } from '../lifelog/options';
import { printNotes, printProgress, printTable } from '../output';
import { photosIn, photoFolderText, readPhotos } from '../lifelog/photos';

async function events({ photos, zone }: { photos: string; zone?: string }): Promise<void> {
  const read = await readPhotos(await photosIn(photos), {
    measure: lookOf,
    zone,
    progress: stage(printProgress, 0, 0.9),
  });
  const segmentation = segmentPhotos(
    read.map(({ name, time, measured }) => ({ name, time, look: measured })),
    stage(printProgress, 0.9, 1),
  );
  const found = eventsOf(segmentation);
  const { frames, law, deviating, clusters } = segmentation;
  const untimed = frames.filter(({ time }) => Number.isNaN(time)).length;
  printNotes([
    ...(untimed ? [note(photoFolderText.untimed, { count: untimed })] : []),
    note(photoFolderText.events, {
      frames: frames.length,
      events: found.length,
      deviating,
      bound: rounded(noiseBounds(law)[1], 2),
    }),
  ]);
  printTable(
    ['file', 'event', 'time', 'key_frame', 'importance', 'group', 'cluster'],
    found.flatMap(({ first, end, keyFrame, importance, group }, event) =>
      range(first, end).map((frame) => {
        const { name, time } = frames[frame];
        const when = Number.isNaN(time) ? '' : isoTime(time);
        return [
          name,
          event + 1,
          when,
          frame === keyFrame,
          rounded(importance, 2),
          group + 1,
          clusters[frame] + 1,
        ];
      }),
    ),
  );
}

export const command = new Command('events')
  .summary("divide a day's photos into events")
  .description("Divide a wearable camera's photos into events, by random matrix theory.")
  .requiredOption('--photos <folder>', 'the photos, which are ordered by their EXIF times or else by name')
  .addOption(zoneOption())
  .addHelpText('after', '\nExample:\n  kazemichi events --photos camera/2024-04-15 > events.csv')
  .action(events);

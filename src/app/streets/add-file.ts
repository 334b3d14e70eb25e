import { centreOf, within } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { newStudy } from '../../core/study';
import { zoneAt } from '../../formats';
import { fitMap } from '../map/camera';
import { setParam } from '../state/params';
import { currentStudy } from '../state/study';
import { addStudy, editStudy } from '../studies/edit';
import { studyMiddle } from './study-area';
import { streetsText as text } from './text';
import { streetsParam } from './use-street-source';
import { streetsWorker } from './worker';

/** Makes a file the streets of the open study, or starts a study for it when it shows another place. */
export async function addStreetFile(file: File): Promise<Note[]> {
  const { name } = file;
  const streetFile = await streetsWorker.run('check', { name, data: file });
  const study = currentStudy();
  const middle = studyMiddle(study);
  if (middle ? within(streetFile.bounds, middle.lat, middle.lon) : study.origin === 'own') {
    await editStudy((latest) => ({ ...latest, streetFile }));
    setParam(streetsParam, undefined);
    if (!middle) fitMap(streetFile.bounds);
    return [note(text.added, { name })];
  }
  const { lat, lon } = centreOf(streetFile.bounds);
  await addStudy(
    newStudy({ name: name.replace(/(\.osm)?\.\w+$/, ''), zone: await zoneAt(lat, lon), streetFile }),
  );
  fitMap(streetFile.bounds);
  return [note(text.started, { name })];
}

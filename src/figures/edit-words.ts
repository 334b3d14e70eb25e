import type { Edit, Import } from '../core/measurements';
import { AIR_LABELS } from '../core/measures';
import { memoise } from '../core/memo';
import { note, type Note, type Words } from '../core/messages';
import { someNames } from '../core/names';
import { CALIBRATION_NAMES } from '../measurements';
import { stationName } from './names';
import { quantityName } from './quantity-names';
import { editText as text, reasonText } from './edit-text';

const asNote = (words: Words): Note => ({ code: 'name', ...words });

/** From the imports, since what was removed is no longer among the readings. */
const namesIn = memoise((imports: Import[]) => {
  const sites = imports.flatMap(({ files }) => files.flatMap(({ stations }) => stations?.sites ?? []));
  return {
    import: new Map(imports.map(({ id, name }): [string, Words] => [id, { en: name, ja: name }])),
    station: new Map(sites.map((site) => [site.id, stationName(site)])),
    trace: new Map<string, Words>(),
    survey: new Map(
      imports.flatMap(({ files }) =>
        files.map(({ id, name }): [string, Words] => [id, { en: name, ja: name }]),
      ),
    ),
  };
});

function listed(ids: readonly string[], names: ReadonlyMap<string, Words>): Note {
  const [en, ja] = (['en', 'ja'] as const).map((language) =>
    someNames(ids.map((id) => names.get(id)?.[language] ?? id)),
  );
  return asNote({ en, ja });
}

function span(total: number): Note {
  const [minutes, seconds] = [Math.floor(total / 60), total % 60];
  return note(text.span, {
    minutes,
    seconds,
    both: `${minutes > 0 && seconds > 0}`,
    whole: `${minutes > 0 && !seconds}`,
  });
}

const REMOVALS = {
  import: text.removeImport,
  trace: text.removeTrace,
  station: text.removeStation,
  survey: text.removeSurvey,
};

/** An edit as a sentence. */
export function editWords(edit: Edit, imports: Import[]): Note {
  const names = namesIn(imports);
  switch (edit.kind) {
    case 'remove': {
      const { what, ids, sensor } = edit;
      const count = ids.length;
      return sensor
        ? note(text.removeSensor, { sensor, count })
        : note(REMOVALS[what], { count, names: listed(ids, names[what]) });
    }
    case 'trim': {
      const trace = edit.trace ? note(text.quoted, { name: edit.trace }) : text.everyTrace;
      const [withTail, withoutTail] = edit.head ? [text.trim, text.trimHead] : [text.trimTail, text.noTrim];
      return note(edit.tail ? withTail : withoutTail, {
        trace,
        head: span(edit.head),
        tail: span(edit.tail),
      });
    }
    case 'exclude': {
      const { table, test, column, value } = edit;
      const shown =
        typeof value === 'number' ? String(value) : value ? note(text.quoted, { name: value }) : text.blank;
      return note(text.exclude, { table, test, column: asNote(quantityName(column)), value: shown });
    }
    case 'lag':
      return note(text.lag, { sensor: edit.sensor, seconds: edit.seconds });
    case 'assign':
      return note(text.assign, {
        sensor: edit.sensor,
        count: edit.traces.length,
        names: someNames(edit.traces),
      });
    case 'person':
      return note(text.person, {
        person: edit.person,
        count: edit.traces.length,
        names: someNames(edit.traces),
      });
    case 'keep': {
      const choice = { reason: reasonText[edit.reason], keep: `${edit.keep}` };
      return edit.owner
        ? note(text.keep, { ...choice, name: listed([edit.owner], names.station) })
        : note(text.keepAll, choice);
    }
    case 'calibrate': {
      const method = CALIBRATION_NAMES[edit.calibration.method];
      return note(text.calibrate, { sensor: edit.sensor, pollutant: AIR_LABELS[edit.pollutant], method });
    }
    default:
      return note(text.zone, { zone: edit.zone });
  }
}

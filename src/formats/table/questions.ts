import { note, type Note, type Words } from '../../core/messages';
import type { Corrections } from '../corrections';
import { text } from '../text';
import type { LaidColumn } from './layout';
import type { Unit } from './units';

/** Something that a file leaves open, and on which its values depend. Nothing is imported until it is answered. */
export interface Question {
  /** As the preview puts it. */
  asked: Note;
  /** As a command puts it, with the option that settles it. */
  cause: Note;
  answers: { label: Words; corrections: Corrections }[];
}

type Answer = Question['answers'][number];

const answer = (label: string, corrections: Corrections): Answer => ({
  label: { en: label, ja: label },
  corrections,
});

const keptAsWritten = (columns: readonly LaidColumn[]): Answer => ({
  label: text.keepAsWritten,
  corrections: { columns: Object.fromEntries(columns.map(({ heading }) => [heading, { role: 'other' }])) },
});

/** A unit as it is typed at a prompt. */
const typed = (unit: Unit): string => unit.normalize('NFKC').replace('μ', 'u').replaceAll(/[° ]/g, '');

export const GAS_UNITS: Unit[] = ['ppb', 'µg/m³', 'ppm'];

/** One question serves all of a table's gases. */
export function gasQuestion(file: string, columns: readonly LaidColumn[]): Question {
  const params = { file, names: columns.map(({ heading }) => heading).join(', '), count: columns.length };
  return {
    asked: note(text.whichGasUnit, params),
    cause: note(text.noGasUnit, params),
    answers: [...GAS_UNITS.map((gasUnit) => answer(gasUnit, { gasUnit })), keptAsWritten(columns)],
  };
}

export function unitQuestion(file: string, column: LaidColumn, units: readonly Unit[]): Question {
  const { heading, role } = column;
  const params = { file, heading, units: units.join(', '), option: `${heading}=${role}:${typed(units[0])}` };
  return {
    asked: note(text.whichUnit, params),
    cause: note(text.noUnit, params),
    answers: [
      ...units.map((unit) => answer(unit, { columns: { [heading]: { role, unit } } })),
      keptAsWritten([column]),
    ],
  };
}

const INLETS = { pm25: 'PM2.5', pm10: 'PM10', pm1: 'PM1' };

export function inletQuestion(file: string, column: LaidColumn): Question {
  const { heading, label } = column;
  const sizes = Object.entries(INLETS).map(([role, size]) =>
    answer(size, { columns: { [heading]: { role } } }),
  );
  return {
    asked: note(text.whichInlet, { file, label }),
    cause: note(text.noInlet, { file, label }),
    answers: [...sizes, keptAsWritten([column])],
  };
}

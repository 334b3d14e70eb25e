import { isMeasure } from '../../core/measures';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { WordColumn } from '../../core/readings';
import type { Corrections } from '../corrections';
import { text } from '../text';
import { mentioned, plainName, readHeading } from './heading';
import { corrected, fitsUnit, laidColumn, type LaidColumn, type Layout } from './layout';
import { gasQuestion, inletQuestion, unitQuestion, type Question } from './questions';
import type { Sheet } from './sheet';
import { unitsThatFit } from './unit-evidence';
import { convertAll, unitNamed, type Unit } from './units';
import { blankCodes } from './validity';
import { conversionsOf, isGas, isQuantity, unitsOf } from './vocabulary';

const MOST_PARAMETERS = 100;
/** From here on, the seven digits that a study keeps no longer reach the decimal point. */
const LARGEST_EXACT = 2 ** 24;

/** The name that a column outside the vocabulary is kept under. It never passes for one inside it. */
export function ownName(
  { label, unit }: Pick<LaidColumn, 'label' | 'unit'>,
  taken: (name: string) => boolean,
): string {
  const isTaken = (name: string): boolean => taken(name) || name in Object.prototype;
  const role = readHeading(label).role ?? '';
  if (!isTaken(label) && !isQuantity(role)) return label;
  const ending = unit ? (unitNamed(unit) ?? plainName(unit)) : isQuantity(role) && !taken(role) ? 'raw' : '';
  const base = `${label} ${ending}`.trim();
  let name = base;
  for (let copy = 2; isTaken(name) || isQuantity(name); copy++) name = `${base} ${copy}`;
  return name;
}

/** Collects the figures of one table in the units that a study keeps, with what it took them to be and had to ask. */
export class Measured {
  readonly values: Record<string, Float32Array> = {};
  readonly units: Record<string, string> = {};
  readonly #notes: Note[] = [];
  readonly #questions: Question[] = [];
  readonly #gases: LaidColumn[] = [];
  readonly #others: LaidColumn[] = [];
  readonly #assumed: string[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly layout: Layout,
    private readonly corrections: Corrections,
  ) {}

  /** Converts the values in place, and fills in the unit that the column was taken to be in. */
  add(column: LaidColumn, values: Float64Array): void {
    const file = this.sheet.name;
    // A measure's lone impossible value is flagged later, which can be undone.
    for (const [code, count] of blankCodes(values, isMeasure(column.role) ? 2 : 1))
      this.#notes.push(note(text.codesForMissing, { file, code, count }));
    if (column.role === 'inlet') this.#questions.push(inletQuestion(file, column));
    const unit = isQuantity(column.role) ? this.#unitOf(column, values) : undefined;
    if (!unit) return this.#keep(column, values);
    const { role } = Object.assign(column, { unit });
    convertAll(values, conversionsOf(role)[unit] ?? [1]);
    // A long table may hold one quantity in two units, each in rows of its own.
    const into = this.values[role];
    if (into) values.forEach((value, row) => Number.isNaN(value) || (into[row] = value));
    else this.values[role] = new Float32Array(values);
    this.units[role] = unitsOf(role)[0];
  }

  /** Spreads a long table's `parameter`, `unit` and `value` into a column for each parameter. */
  spread(parameter: WordColumn, unit: WordColumn | undefined, value: Float64Array): void {
    const unitCount = unit?.words.length ?? 1;
    const channels = parameter.index.map((word, row) => word * unitCount + (unit?.index[row] ?? 0));
    const distinct = [...new Set(channels.filter((_, row) => !Number.isNaN(value[row])))];
    if (distinct.length > MOST_PARAMETERS)
      throw new Problem(text.manyParameters, { file: this.sheet.name, limit: MOST_PARAMETERS });
    const valueUnit = this.layout.columns.find(({ role }) => role === 'value')?.unit;
    for (const channel of distinct.filter((one) => one >= unitCount)) {
      const written = parameter.words[Math.floor(channel / unitCount)];
      const said = readHeading(written, this.sheet.conventions);
      said.unit = unit?.words[channel % unitCount] || (said.unit ?? valueUnit);
      const heading = corrected(written, said, this.corrections);
      const { role = '' } = heading;
      const column = laidColumn(written, heading, isQuantity(role) || role === 'ignore' ? role : 'other');
      column.documented = written === role;
      this.layout.parameters.push(column);
      if (role !== 'ignore')
        this.add(
          column,
          value.map((one, row) => (channels[row] === channel ? one : NaN)),
        );
    }
  }

  finish(): { notes: Note[]; questions: Question[] } {
    const file = this.sheet.name;
    // A second thermometer is worth no remark, but a look-alike that is all a table has of a quantity is.
    const apart = this.#others.filter(({ heading, label, unit, corrected: chosen }) => {
      const role = this.sheet.conventions?.kind === 'traces' ? readHeading(label).role : mentioned(heading);
      return !chosen && role && (!fitsUnit({ role: readHeading(label).role, unit }) || !this.values[role]);
    });
    const lists = [
      [text.keptApart, apart.map(({ heading }) => heading)],
      [text.unitsAssumed, this.#assumed],
    ] as const;
    const notes = lists.flatMap(([said, names]) =>
      names.length ? note(said, { file, names: names.join(', ') }) : [],
    );
    return {
      notes: [...this.#notes, ...notes],
      questions: [...(this.#gases.length ? [gasQuestion(file, this.#gases)] : []), ...this.#questions],
    };
  }

  #keep(column: LaidColumn, values: Float64Array): void {
    const name = ownName(column, (taken) => taken in this.values);
    const kept = (this.values[name] = new Float32Array(values));
    if (column.unit) this.units[name] = unitNamed(column.unit) ?? column.unit;
    if (values.some((value, row) => Math.abs(value) > LARGEST_EXACT && value !== kept[row]))
      this.#notes.push(note(text.rounded, { file: this.sheet.name, column: column.heading }));
    this.#others.push(column);
  }

  /** By the strongest evidence there is. Without any it asks, or keeps apart what no view would use. */
  #unitOf(column: LaidColumn, values: Float64Array): Unit | undefined {
    const { heading, role } = column;
    const { name: file, conventions } = this.sheet;
    const isPlain = column.documented && this.layout.plain;
    const ofGases = isGas(role) && !isPlain ? this.corrections.gasUnit : undefined;
    const stated = [column.unit, conventions?.units?.[role], ofGases]
      .map((unit) => unitNamed(unit ?? ''))
      .find((unit) => unit && unit in conversionsOf(role));
    if (stated) return stated;

    const [kept] = unitsOf(role);
    const fitting = fitsUnit(column) ? unitsThatFit(role, values) : unitsOf(role);
    const units = column.documented && (!fitting.length || fitting.includes(kept)) ? [kept] : fitting;
    if (units.length === 1) {
      const varies = isGas(role) || role === 'temperature' || role === 'wind_speed';
      if (units[0] !== kept)
        this.#notes.push(note(text.unitTaken, { file, column: heading, unit: units[0] }));
      else if (varies && !isPlain && values.some(Boolean)) this.#assumed.push(`${heading} (${kept})`);
      return units[0];
    }
    if (isGas(role) && fitsUnit(column)) this.#gases.push(column);
    else if (column.corrected || (isMeasure(role) && units.length))
      this.#questions.push(unitQuestion(file, column, units.length ? units : unitsOf(role)));
    else column.role = 'other';
    return undefined;
  }
}

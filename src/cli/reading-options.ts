import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  DATE_ORDERS,
  GAS_UNITS,
  isKey,
  isQuantity,
  unitNamed,
  unitsOf,
  type ColumnOptions,
  type Corrections,
} from '../formats';

export interface ReadingOptions extends ColumnOptions {
  column?: Corrections['columns'];
  gasUnit?: string;
  /** The path of a file of remembered answers. */
  answers?: string;
}

function addColumn(written: string, columns: Corrections['columns']): Corrections['columns'] {
  const [, heading, role, unit] = /^(.+)=(\w+)(?::(.+))?$/.exec(written) ?? [];
  if (!heading || !(isKey(role) || isQuantity(role) || role === 'other' || role === 'ignore')) {
    throw new InvalidArgumentError('Write HEADING=ROLE or HEADING=ROLE:UNIT, such as Dust=pm25:mg/m3.');
  }
  const [named, fitting] = [unitNamed(unit ?? ''), unitsOf(role)];
  if (unit && !named) throw new InvalidArgumentError(`"${unit}" is not a known unit.`);
  if (named && fitting.length && !fitting.includes(named))
    throw new InvalidArgumentError(`Give ${role} in one of ${fitting.join(', ')}.`);
  return { ...columns, [heading]: { role, unit } };
}

function gasUnit(written: string): string {
  const unit = unitNamed(written);
  if (unit && GAS_UNITS.includes(unit)) return unit;
  throw new InvalidArgumentError('Give ppb, ug/m3 or ppm.');
}

export const decimalOption = (): Option =>
  new Option('--decimal <mark>', 'decimal mark in numbers such as 1,234').choices(['.', ',']);

/** Adds the options that settle what a table leaves open. They parse to `ReadingOptions`. */
export function withReadingOptions(command: Command): Command {
  const options = [
    new Option('--zone <zone>', 'zone of times that name none (default: that of the coordinates)'),
    new Option('--date-order <order>', 'order of day, month and year in dates such as 03/04/2024').choices(
      DATE_ORDERS,
    ),
    decimalOption(),
    new Option('--gas-unit <unit>', 'unit of the gases whose columns name none: ppb, ug/m3 or ppm').argParser(
      gasUnit,
    ),
    new Option('--column <heading=role[:unit]>', 'what a column holds; may be repeated').argParser(addColumn),
    new Option(
      '--answers <file>',
      'keeps these choices for later files with the same headings, and applies those that it holds',
    ),
  ];
  for (const option of options)
    if (!command.options.some(({ long }) => long === option.long)) command.addOption(option);
  return command;
}

import { Option, type Command } from 'commander';
import { DATE_ORDERS } from '../formats';

export const decimalOption = (): Option =>
  new Option('--decimal <mark>', 'decimal mark in numbers such as 1,234').choices(['.', ',']);

/** Adds the options that settle what a table leaves open. They parse to `ColumnOptions`. */
export function withReadingOptions(command: Command): Command {
  const options = [
    new Option('--zone <zone>', 'zone of times that name none (default: that of the coordinates)'),
    new Option('--date-order <order>', 'order of day, month and year in dates such as 03/04/2024').choices(
      DATE_ORDERS,
    ),
    decimalOption(),
  ];
  for (const option of options)
    if (!command.options.some(({ long }) => long === option.long)) command.addOption(option);
  return command;
}

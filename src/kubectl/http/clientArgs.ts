import { type Flag, FlagError, type FlagTable, parseArgs, type ParsedArgs } from '../args';

/** From lists of `long-name:s` (the short letter is optional): the flags that stand alone, and those that take a value. */
export function clientFlags(switches: string, valued: string): FlagTable {
  const entries = (list: string, type: Flag['type']): [string, Flag][] =>
    list.split(' ').map((entry) => {
      const [name = '', short] = entry.split(':');
      return [name, { type, short }];
    });
  return Object.fromEntries([...entries(switches, 'bool'), ...entries(valued, 'string')]);
}

/** On a mistake, the option at fault and whether it only lacks its value. */
export function parseClientArgs(
  argv: readonly string[],
  table: FlagTable,
): ParsedArgs | { option: string; lacksValue: boolean } {
  try {
    return parseArgs(argv, table);
  } catch (error) {
    if (!(error instanceof FlagError)) throw error;
    return { option: /(?<= )-\S+$/.exec(error.message)?.[0] ?? '', lacksValue: error.message.startsWith('flag needs') };
  }
}

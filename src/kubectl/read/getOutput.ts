/** The three ways in which `get` shows objects: its tables, custom columns, and the formats that every verb has. */
import { kindInfo } from '../../kube/kinds';
import type { KubeObject } from '../../kube/types';
import { cut } from '../args';
import type { Call } from '../command';
import { KubectlError } from '../failure';
import { FORMATS } from '../outputFormats';
import { labelsText, nameAndAgeRow } from '../print/cells';
import { type CustomColumn, customCells, parseCustomColumns, parseCustomColumnsFile } from '../print/customColumns';
import { asList, printerFor } from '../print/formats';
import { rowOf } from '../print/printers';
import { type Cell, cellText, TableWriter } from '../print/table';
import { qualifiedName } from '../targets';
import type { Change } from './watching';

const GET_FORMATS = [...FORMATS, 'custom-columns', 'custom-columns-file', 'wide'];

export interface Output {
  /** `event` is given when `--output-watch-events` wants it shown. */
  each(objects: readonly KubeObject[], event?: Change['type']): string;
  list(objects: readonly KubeObject[]): string;
}

export function wantsTable({ flags }: Call): boolean {
  return flags.string('output') === 'wide' || !(flags.string('output') || flags.string('template'));
}

/** For objects of one kind. */
export function tableOutput(call: Call, withKind: boolean): Output {
  const { flags, cluster } = call;
  const writer = new TableWriter(!flags.bool('no-headers'));
  const wide = flags.string('output') === 'wide';
  const [everywhere, withLabels] = [flags.bool('all-namespaces'), flags.bool('show-labels')];
  const makeRow = flags.bool('server-print') ? rowOf : nameAndAgeRow;
  const labelKeys = flags.list('label-columns');

  const columns = (object: KubeObject, event: string | undefined): [string, Cell][] => {
    const { namespace, labels = {} } = object.metadata;
    const row = makeRow(object, { nowMs: cluster.clock.nowMs, wide });
    if (withKind && 'NAME' in row) row.NAME = qualifiedName(object);
    const cells = Object.entries(row);
    if (everywhere && kindInfo(object.kind).namespaced) cells.unshift(['NAMESPACE', namespace]);
    if (event) cells.unshift(['EVENT', event.padEnd('MODIFIED'.length)]);
    for (const key of labelKeys)
      cells.push([key.slice(key.lastIndexOf('/') + 1).toUpperCase(), Object.hasOwn(labels, key) ? labels[key] : '']);
    if (withLabels) cells.push(['LABELS', labelsText(labels)]);
    return cells;
  };
  const each: Output['each'] = (objects, event) => {
    const rows = objects.map((object) => columns(object, event));
    const headings = rows[0]?.map(([heading]) => heading);
    return headings
      ? writer.write(
          headings,
          rows.map((row) => row.map(([, cell]) => cellText(cell))),
        )
      : '';
  };
  return { each, list: each };
}

export function formattedOutput(call: Call): Output {
  const { flags } = call;
  const output = flags.string('output');
  if (flags.bool('show-labels')) throw new KubectlError(`--show-labels option cannot be used with ${output} printer`);
  const columns = customColumns(call);
  if (columns) {
    const writer = new TableWriter(!flags.bool('no-headers'));
    const list: Output['list'] = (objects) =>
      writer.write(
        columns.map(({ heading }) => heading),
        objects.map((object) => customCells(columns, object)),
      );
    return { each: (objects) => (objects.length > 0 ? list(objects) : ''), list };
  }
  const print = printerFor(call, GET_FORMATS);
  return {
    each: (objects, type) =>
      objects.map((object) => print(type && output !== 'name' ? { type, object } : object)).join(''),
    list: (objects) => print(asList(objects)),
  };
}

function customColumns({ flags, readFile }: Call): CustomColumn[] | undefined {
  const [format, spec = ''] = cut(flags.string('output'), '=');
  if (format === 'custom-columns') return parseCustomColumns(spec);
  if (format !== 'custom-columns-file') return undefined;
  const text = readFile(spec);
  if (typeof text !== 'string')
    throw new KubectlError(`error reading template ${spec}, open ${spec}: no such file or directory`);
  return parseCustomColumnsFile(text);
}

import { goText } from '../../kube/goText';
import type { KubeObject } from '../../kube/types';
import { cut } from '../args';
import { KubectlError } from '../failure';
import { evaluateJsonPath } from './jsonpath/evaluate';
import { type Part, parseJsonPath, relaxedJsonPath } from './jsonpath/parse';
import { escapeControls } from './table';

export interface CustomColumn {
  heading: string;
  path: Part[];
}

function column(heading: string, path: string): CustomColumn {
  return { heading, path: parseJsonPath(relaxedJsonPath(path)) };
}

/** From `NAME:.metadata.name,IMAGE:.spec.containers[0].image`. */
export function parseCustomColumns(spec: string): CustomColumn[] {
  if (!spec) throw new KubectlError('custom-columns format specified but no custom columns given');
  return spec.split(',').map((part) => {
    const [heading, path] = cut(part, ':');
    if (path === undefined)
      throw new KubectlError(`unexpected custom-columns spec: ${part}, expected <header>:<json-path-expr>`);
    return column(heading, path);
  });
}

/** From a line of headings and a line of paths. */
export function parseCustomColumnsFile(text: string): CustomColumn[] {
  const [headings = [], paths = []] = text.split('\n', 2).map((line) => line.match(/\S+/g) ?? []);
  if (headings.length !== paths.length || headings.length === 0) {
    throw new KubectlError(
      `number of headers (${headings.length}) and field specifications (${paths.length}) don't match`,
    );
  }
  return headings.map((heading, index) => column(heading, paths[index] ?? ''));
}

export function customCells(columns: readonly CustomColumn[], object: KubeObject): string[] {
  return columns.map(({ path }) => {
    const results = evaluateJsonPath(path, object).flat();
    return results.length > 0 ? escapeControls(results.map(goText).join(',')) : '<none>';
  });
}

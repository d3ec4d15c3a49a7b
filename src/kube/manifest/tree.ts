import type { Range } from './problems';

/** A node's range covers its own text: not its anchor or tag, nor any comment after it. */
interface Located extends Range {
  anchor?: string;
  tag?: string;
}

export interface ScalarNode extends Located {
  type: 'scalar';
  style: 'plain' | 'single' | 'double' | 'block';
  /** With quotes, escapes and folding resolved. An absent value is an empty plain one. */
  text: string;
}

export interface AliasNode extends Located {
  type: 'alias';
  name: string;
}

/** An entry of a collection, whose range begins at its key or dash. Only those of a map have a key. */
export interface Entry extends Range {
  key?: TreeNode;
  value: TreeNode;
}

export interface CollectionNode extends Located {
  type: 'map' | 'list';
  /** Written in brackets, not by indentation. */
  flow: boolean;
  entries: Entry[];
}

export type TreeNode = ScalarNode | AliasNode | CollectionNode;

export function isCollection(node: TreeNode | undefined): node is CollectionNode {
  return node?.type === 'map' || node?.type === 'list';
}

export function isMergeKey(key: TreeNode | undefined): boolean {
  return key?.type === 'scalar' && key.style === 'plain' && key.text === '<<';
}

export type Mistake =
  | 'tab'
  | 'reservedStart'
  | 'badEscape'
  | 'colonInValue'
  /** A key that is indented under a line which already has its value. */
  | 'keyTooDeep'
  | 'missingColon'
  /** On a map's first line, which makes that line and the next read as one key. */
  | 'firstColonMissing'
  | 'misaligned'
  | 'unclosed'
  | 'stray';

/** The first place where text stops being YAML. */
export class SyntaxMistake extends Error {
  constructor(
    readonly mistake: Mistake,
    readonly offset: number,
    /** Where the parser noticed, if that is later: at the end of what was left open, or of a key of two lines. */
    readonly endOffset = offset,
  ) {
    super(mistake);
  }
}

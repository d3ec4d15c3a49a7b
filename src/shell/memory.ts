import type { CommandNode, ScriptNode, StatementNode } from 'just-bash';
import { HOME } from './files';
import * as ast from './syntax/ast';
import { parse } from './syntax/parse';

const ALIAS = 'BASH_ALIAS_';
/** Variables that a command leaves behind for the next. */
const ARRAYS = '__arrays';
const FUNCTIONS = '__functions';
const OPTIONS = ['errexit', 'nounset', 'pipefail', 'xtrace', 'noglob', 'noclobber', 'allexport'];

/** What lasts from one command to the next, which the library forgets: variables, functions, options and `$?`. */
export class Memory {
  env: Record<string, string>;
  private readonly functions = new Map<string, CommandNode>();
  private exitCode = 0;

  constructor(env: Record<string, string>) {
    this.env = { ...env, PWD: HOME };
  }

  get names(): string[] {
    const aliases = Object.keys(this.env).filter((name) => name.startsWith(ALIAS));
    return [...this.functions.keys(), ...aliases.map((name) => name.slice(ALIAS.length))];
  }

  alias(name: string): string | undefined {
    return this.env[ALIAS + name];
  }

  /** Puts statements, already routed, between those that restore the shell's state and those that save it. */
  surround(statements: StatementNode[]): ScriptNode {
    const options = OPTIONS.filter((option) => this.env.SHELLOPTS?.split(':').includes(option));
    const arrays = (this.env[ARRAYS] ?? '').replace(/^declare -a PIPESTATUS=.*$/m, '');
    // The left side of && sets $? without tripping `set -e`.
    const restore = `shopt -s expand_aliases\n${arrays}\n${options.map((option) => `set -o ${option}`).join('\n')}`;
    const status = `__exit ${this.exitCode} && :`;
    const save = `__status=$? ${ARRAYS}=$(declare -a; declare -A) ${FUNCTIONS}=$(declare -F); __exit $__status`;
    const functions = [...this.functions.values()].map(ast.alone);
    ast.walk(statements, (node) => {
      if (node.type === 'FunctionDef') this.functions.set(node.name, node);
    });
    return ast.script([
      ...functions,
      ...parse(`${restore}\n{ ${status}; } 2>/dev/null`).statements,
      ...statements,
      ...parse(`{ ${save}; } 2>/dev/null`).statements,
    ]);
  }

  keep(env: Record<string, string>, exitCode: number): void {
    this.exitCode = exitCode;
    const defined = env[FUNCTIONS]?.split('\n');
    for (const name of this.functions.keys()) {
      if (defined && !defined.includes(`declare -f ${name}`)) this.functions.delete(name);
    }
    this.env = env;
    delete env[FUNCTIONS];
  }
}

import type { Context } from '../../kubectl/command';
import { HOME, type ShellFiles } from '../files';
import type { Invocation, Program } from '../program';
import type { Scheduler } from '../scheduler';
import { ERR, OUT } from '../syntax/routing';

const EDITORS = ['vi', 'vim', 'nano', 'code'];
const POLL_MS = 50;

/** An editor that a person types in. */
export interface Editor {
  /** Shows a file of the home folder, which exists by now, and does not wait. */
  open(name: string): void;
  /** Answers with the saved text, or with undefined if the person backs out. */
  edit(title: string, text: string): Promise<string | undefined>;
}

export interface Editing {
  scheduler: Scheduler;
  files: ShellFiles;
  editor?: Editor;
}

export function editorPrograms({ scheduler, files, editor }: Editing): Record<string, Program> {
  const program =
    (name: string): Program =>
    async ({ args, context, err }) => {
      const paths = args.filter((arg) => !/^[-+]/.test(arg)).map((arg) => files.resolvePath(context.cwd, arg));
      if (!editor || paths.length === 0) {
        err(editor ? `usage: ${name} FILE\n` : `${name}: a script has no editor; write the file with cat or sed\n`);
        return 1;
      }
      for (const path of paths) {
        await files.appendFile(path, '');
        if (path.startsWith(`${HOME}/`)) editor.open(path.slice(HOME.length + 1));
        else {
          // Only the home folder's files have tabs that stay.
          const editing = editor.edit(path, await files.readFile(path));
          await scheduler.suspend(context.signal, (resume) => {
            void editing.then((saved) => {
              if (saved !== undefined) files.writeFileSync(path, saved);
              resume(0);
            });
            return () => undefined;
          });
        }
      }
      return 0;
    };
  return Object.fromEntries(EDITORS.map((name) => [name, program(name)]));
}

/** For `kubectl edit`: the person's editor, or a command such as `sed -i ...` if KUBE_EDITOR or EDITOR names one. */
export function textEditor({ context, out, err }: Invocation, editing: Editing): Context['editText'] {
  const { scheduler, files, editor } = editing;
  const command = context.env.get('KUBE_EDITOR') || context.env.get('EDITOR') || 'vi';
  const isScripted = !EDITORS.includes(/^(?:\S*\/)?(\S*)/.exec(command)?.[1] ?? '');
  if (!isScripted && !editor) return undefined;

  async function runScripted(fileName: string, text: string): Promise<string> {
    const path = files.resolvePath('/tmp', fileName);
    await files.writeFile(path, text);
    const env = { ...Object.fromEntries(context.env), [OUT]: '', [ERR]: '' };
    const result = await context.exec?.(command, { cwd: context.cwd, env, args: [path] });
    out(result?.stdout ?? '');
    err(result?.stderr ?? '');
    return files.readFile(path);
  }

  // Kept outside the process, so that one that starts again on a new cluster finds the same editor open.
  let open: { saved?: string } | undefined;
  return function* (fileName, text) {
    if (!open) {
      const session: { saved?: string } = (open = {});
      const finish = async (saving?: Promise<string | undefined>): Promise<void> => {
        session.saved = (await saving?.catch(() => undefined)) ?? text;
      };
      if (isScripted) void scheduler.hold(() => finish(runScripted(fileName, text)));
      else void finish(editor?.edit(fileName, text));
    }
    while (open.saved === undefined) yield { afterMs: POLL_MS };
    const { saved } = open;
    open = undefined;
    return saved;
  };
}

/** Monaco with only the features that the playground uses. Everything else imports it from here. */
import 'monaco-editor/editor/browser/coreCommands';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codeAction/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/wordOperations/register';
import 'monaco-editor/languages/definitions/yaml/register';

export * from 'monaco-editor/editor';

// Nothing above needs the worker in ordinary use, so it is fetched only on demand.
self.MonacoEnvironment = {
  getWorker: async () => new (await import('monaco-editor/editor/editor.worker?worker')).default(),
};

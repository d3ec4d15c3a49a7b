/** Completion, hover help, markers and quick fixes, in Monaco's terms. */
import type { Mark } from '../code';
import { completionsAt } from '../language/completions';
import { placeAt } from '../language/cursor';
import { hoverText } from '../language/help';
import { editor, type IRange, languages, MarkerSeverity, Range } from './monaco';

type Model = editor.ITextModel;

const ICONS = {
  field: languages.CompletionItemKind.Field,
  value: languages.CompletionItemKind.EnumMember,
  snippet: languages.CompletionItemKind.Snippet,
};

const marked = new WeakMap<Model, { version: number; marks: Mark[] }>();

export function rangeOf(model: Model, start: number, end: number): IRange {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** The marks must be about the text that the model has now. */
export function setMarks(model: Model, marks: Mark[]): void {
  marked.set(model, { version: model.getVersionId(), marks });
  const markers = marks.flatMap(({ range, text, detail, severity }) => {
    if (!range) return [];
    return {
      ...rangeOf(model, range.start, range.end),
      message: detail ? `${text}\n${detail}` : text,
      severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
    };
  });
  editor.setModelMarkers(model, 'kubernetes', markers);
}

const provideCompletionItems: languages.CompletionItemProvider['provideCompletionItems'] = (
  model,
  position,
  context,
) => {
  const { from, to, items } = completionsAt(model.getValue(), model.getOffsetAt(position));
  // A space offers the values of a field, but indenting a line should not open a list.
  const offered = context.triggerCharacter ? items.filter(({ type }) => type === 'value') : items;
  return {
    suggestions: offered.map((item, index) => ({
      label: { label: item.label, description: item.detail },
      kind: ICONS[item.type],
      documentation: item.help && { value: item.help },
      insertText: item.insert,
      insertTextRules: languages.CompletionItemInsertTextRule.InsertAsSnippet,
      range: rangeOf(model, from, to),
      sortText: String(index).padStart(3, '0'),
      command: item.continues ? { id: 'editor.action.triggerSuggest', title: '' } : undefined,
    })),
  };
};

const provideHover: languages.HoverProvider['provideHover'] = (model, position) => {
  const place = placeAt(model.getValue(), model.getOffsetAt(position));
  if (!place) return undefined;
  const contents = hoverText(place).map((value) => ({ value }));
  return { range: rangeOf(model, place.from, place.to), contents };
};

const provideCodeActions: languages.CodeActionProvider['provideCodeActions'] = (model, at) => {
  const { version, marks = [] } = marked.get(model) ?? {};
  const actions = marks.flatMap(({ fix, range }): languages.CodeAction[] => {
    if (!fix || !range || version !== model.getVersionId()) return [];
    const { startLineNumber, endLineNumber } = rangeOf(model, range.start, range.end);
    if (at.startLineNumber > endLineNumber || at.endLineNumber < startLineNumber) return [];
    const edits = fix.edits.map(({ start, end, text }) => ({
      resource: model.uri,
      versionId: version,
      textEdit: { range: rangeOf(model, start, end), text },
    }));
    return [{ title: fix.title, kind: 'quickfix', isPreferred: true, edit: { edits } }];
  });
  return { actions, dispose: () => undefined };
};

languages.registerCompletionItemProvider('yaml', { triggerCharacters: [' '], provideCompletionItems });
languages.registerHoverProvider('yaml', { provideHover });
languages.registerCodeActionProvider('yaml', { provideCodeActions });

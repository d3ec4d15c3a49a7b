import type { CodeProps } from '../code';
import styles from './MonacoEditor.module.css';
import { editor, KeyCode, KeyMod, Range } from './monaco';
import { rangeOf, setMarks } from './providers';

/** Lines above the one that a tab opens on, so that it is seen with its parents. */
const LEAD_LINES = 4;

/** Redrawing the editor at every move of a slider would hold the charts up, so it follows this much later. */
const TRAIL_MS = 80;

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  editContext: false,
  renderFinalNewline: 'on',
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  matchBrackets: 'never',
  folding: false,
  cursorSurroundingLines: 1,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 14,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  scrollBeyondLastLine: false,
  scrollbar: {
    verticalScrollbarSize: 8,
    horizontalScrollbarSize: 8,
    useShadows: false,
    alwaysConsumeMouseWheel: false,
  },
  padding: { top: 6, bottom: 6 },
  fixedOverflowWidgets: true,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: true, strings: true, comments: false },
  acceptSuggestionOnEnter: 'smart',
  suggest: { showWords: false },
  lightbulb: { enabled: editor.ShowLightbulbIconMode.Off },
  dropIntoEditor: { enabled: false },
  tabFocusMode: true,
};

/** One Monaco editor, with a model for each tab. */
export class Session {
  readonly editor: editor.IStandaloneCodeEditor;
  private readonly tabs = new Map<string, { model: editor.ITextModel; view?: editor.ICodeEditorViewState | null }>();
  private readonly liveValues: editor.IEditorDecorationsCollection;
  private readonly highlight: editor.IEditorDecorationsCollection;
  private story?: object;
  private tabKey = '';
  private workload?: string;
  private typed?: string;
  /** The change under way came from outside, and is not to be reported back. */
  private following = false;
  /** A run of changes from outside, such as a drag, is one step for undo. */
  private followedLast = false;
  /** The tab has yet to be scrolled to its start line. */
  private fresh = false;
  /** Changes from a slider that are yet to be shown. */
  private behind?: { text: string; highlight?: { line: number | undefined }; timer: ReturnType<typeof setTimeout> };

  constructor(element: HTMLElement, props: () => CodeProps) {
    this.editor = editor.create(element, OPTIONS);
    this.liveValues = this.editor.createDecorationsCollection();
    this.highlight = this.editor.createDecorationsCollection();
    this.editor.onDidChangeModelContent(() => {
      this.followedLast = this.following;
      if (this.following) return;
      this.fresh = false;
      props().onChange((this.typed = this.editor.getValue()));
    });
    this.editor.onKeyDown((event) => {
      const submits = event.equals(KeyMod.CtrlCmd | KeyCode.Enter) || event.equals(KeyMod.CtrlCmd | KeyCode.KeyS);
      const undoesMore = event.equals(KeyMod.CtrlCmd | KeyCode.KeyZ) && !this.editor.getModel()?.canUndo();
      if (!submits && !undoesMore) return;
      event.preventDefault();
      event.stopPropagation();
      if (submits) props().onSubmit();
      else props().onUndoMore();
    });
    // The list of problems takes its room from the editor, and must not hide the line that is being typed.
    this.editor.onDidLayoutChange(() => {
      const position = this.editor.getPosition();
      if (position && this.editor.hasTextFocus())
        this.editor.revealLine(position.lineNumber, editor.ScrollType.Immediate);
    });
    this.avoidTabTrap();
  }

  show({ story, tabKey, text }: Pick<CodeProps, 'story' | 'tabKey' | 'text'>): void {
    if (story === this.story && tabKey === this.tabKey && !this.editor.hasTextFocus()) {
      this.behind = { ...this.behind, text, timer: this.behind?.timer ?? setTimeout(() => this.catchUp(), TRAIL_MS) };
      return;
    }
    this.catchUp();
    if (story !== this.story) this.closeTabs();
    this.story = story;
    const left = this.tabs.get(this.tabKey);
    const known = this.tabs.get(tabKey);
    if (!known || known !== left) {
      if (left) left.view = this.editor.saveViewState();
      // A draft that has just been applied goes on in a tab of its own, from the same place.
      const tab = known ?? { model: createModel(text), view: this.typed === text ? left?.view : null };
      this.tabs.set((this.tabKey = tabKey), tab);
      this.editor.setModel(tab.model);
      this.editor.restoreViewState(tab.view ?? null);
      this.fresh = !tab.view;
      this.followedLast = false;
    }
    this.follow(text);
  }

  startAt(line: number, workload: string | undefined): void {
    const turned = workload !== this.workload && !this.editor.hasTextFocus();
    this.workload = workload;
    if (!this.fresh && !turned) return;
    this.fresh = false;
    const fits = this.editor.getTopForLineNumber(line + LEAD_LINES) < this.editor.getLayoutInfo().height;
    this.editor.setScrollTop(fits ? 0 : this.editor.getTopForLineNumber(Math.max(1, line - LEAD_LINES)));
  }

  showFindings({ marks, liveValues }: NonNullable<CodeProps['findings']>): void {
    this.catchUp();
    const model = this.editor.getModel();
    if (!model) return;
    setMarks(model, marks);
    const faultyLines = marks.flatMap(({ line, severity }) => (line && severity === 'error' ? line : []));
    this.liveValues.set([
      ...faultyLines.map((line) => ({
        range: new Range(line, 1, line, 1),
        options: { isWholeLine: true, className: styles.faulty },
      })),
      ...liveValues.map(({ line, text }) => ({
        range: new Range(line, 1, line, Number.MAX_SAFE_INTEGER),
        options: {
          linesDecorationsClassName: styles.differs,
          after: {
            content: `  ${text}`,
            inlineClassName: styles.liveValue,
            cursorStops: editor.InjectedTextCursorStops.None,
          },
        },
      })),
    ]);
  }

  highlightLine(line: number | undefined): void {
    if (this.behind) return void (this.behind.highlight = { line });
    const options = { isWholeLine: true, className: styles.moved, marginClassName: styles.moved };
    this.highlight.set(line ? [{ range: new Range(line, 1, line, 1), options }] : []);
    if (line) this.editor.revealLineInCenterIfOutsideViewport(line, editor.ScrollType.Immediate);
  }

  focus(line?: number): void {
    this.catchUp();
    const column = line && this.editor.getModel()?.getLineFirstNonWhitespaceColumn(line);
    if (line) this.editor.setPosition({ lineNumber: line, column: column || 1 });
    if (line) this.editor.revealLineInCenterIfOutsideViewport(line);
    this.editor.focus();
  }

  dispose(): void {
    clearTimeout(this.behind?.timer);
    this.closeTabs();
    this.editor.dispose();
  }

  private catchUp(): void {
    const { behind } = this;
    if (!behind) return;
    this.behind = undefined;
    clearTimeout(behind.timer);
    this.follow(behind.text);
    if (behind.highlight) this.highlightLine(behind.highlight.line);
  }

  private closeTabs(): void {
    this.editor.setModel(null);
    for (const { model } of this.tabs.values()) model.dispose();
    this.tabs.clear();
  }

  /** Replaces only what differs, so that the cursor, the scrolling and the undo history survive. */
  private follow(text: string): void {
    const model = this.editor.getModel();
    const old = model?.getValue() ?? text;
    if (!model || old === text) return;
    const shorter = Math.min(old.length, text.length);
    let head = 0;
    let tail = 0;
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    if (!this.followedLast) model.pushStackElement();
    this.following = true;
    const edit = { range: rangeOf(model, head, old.length - tail), text: text.slice(head, text.length - tail) };
    model.pushEditOperations(this.editor.getSelections(), [edit], () => null);
    this.following = false;
  }

  /** Tab passes through the editor until someone works in it, and again after Escape. */
  private avoidTabTrap(): void {
    const letTabLeave = (tabFocusMode: boolean): void => this.editor.updateOptions({ tabFocusMode });
    this.editor.onDidBlurEditorText(() => letTabLeave(true));
    this.editor.onMouseDown(() => letTabLeave(false));
    this.editor.onKeyDown(({ keyCode }) => {
      if (keyCode !== KeyCode.Tab && keyCode !== KeyCode.Shift) letTabLeave(keyCode === KeyCode.Escape);
    });
    // What is typed after a drag is undone apart from it.
    this.editor.onDidFocusEditorText(() => {
      this.catchUp();
      this.editor.pushUndoStop();
    });
  }
}

function createModel(text: string): editor.ITextModel {
  const model = editor.createModel(text, 'yaml');
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true });
  return model;
}

import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useTheme } from '../../theme';
import type { CodeProps } from '../code';
import styles from './MonacoEditor.module.css';
import { editor } from './monaco';
import { Session } from './session';
import { applyTheme } from './theme';

/** `cursor` is where someone was typing in the plain editor, which this one takes over from. */
export function MonacoEditor(props: CodeProps & { cursor?: number }): ReactNode {
  const { story, tabKey, text, label, findings, highlight, startLine, workload } = props;
  const theme = useTheme((state) => state.theme);
  const element = useRef<HTMLDivElement>(null);
  const session = useRef<Session>(null);
  const latest = useEffectEvent(() => props);

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const created = (session.current = new Session(element.current, () => latest()));
    // The size and font are the style sheet's, so that they follow the page's scale.
    const { fontFamily, fontSize, lineHeight } = getComputedStyle(element.current);
    created.editor.updateOptions({
      fontFamily,
      fontSize: Number.parseFloat(fontSize),
      lineHeight: Math.round(Number.parseFloat(lineHeight)),
    });
    document.fonts.load(`${fontSize} ${fontFamily}`).then(editor.remeasureFonts, () => undefined);

    const { cursor, onReady } = latest();
    created.show(latest());
    const position = cursor === undefined ? undefined : created.editor.getModel()?.getPositionAt(cursor);
    if (position) {
      created.focus(position.lineNumber);
      created.editor.setPosition(position);
    }
    onReady(created);
    return () => created.dispose();
  }, []);

  useLayoutEffect(() => applyTheme(theme), [theme]);
  useLayoutEffect(() => session.current?.show({ story, tabKey, text }), [story, tabKey, text]);
  useLayoutEffect(() => findings && session.current?.showFindings(findings), [findings]);
  useLayoutEffect(() => session.current?.highlightLine(highlight?.line), [highlight, tabKey]);
  useEffect(() => session.current?.editor.updateOptions({ ariaLabel: label }), [label]);
  useEffect(() => {
    if (startLine) session.current?.startAt(startLine, workload);
  }, [story, tabKey, startLine, workload]);

  return <div ref={element} className={styles.editor} />;
}

import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import type { CodeProps } from './code';
import styles from './EditorPane.module.css';

type MonacoModule = typeof import('./monaco/MonacoEditor');

/** Monaco once it has arrived. Until then, or if it never does, a plain field does the same job. */
export function CodeEditor(props: CodeProps): ReactNode {
  const plain = useRef<HTMLTextAreaElement>(null);
  const [loaded, setLoaded] = useState<MonacoModule & { cursor?: number }>();
  useEffect(() => {
    import('./monaco/MonacoEditor').then(
      ({ MonacoEditor }) => {
        const field = plain.current;
        setLoaded({ MonacoEditor, cursor: field?.matches(':focus') ? field.selectionStart : undefined });
      },
      () => undefined,
    );
  }, []);
  return loaded ? <loaded.MonacoEditor {...props} cursor={loaded.cursor} /> : <PlainEditor {...props} field={plain} />;
}

function PlainEditor(props: CodeProps & { field: RefObject<HTMLTextAreaElement | null> }): ReactNode {
  const { field, label, text, onChange, onSubmit, onReady } = props;
  useEffect(() => {
    onReady({
      focus(line) {
        const element = field.current;
        const offset =
          element?.value.split('\n', (line ?? 1) - 1).reduce((sum, { length }) => sum + length + 1, 0) ?? 0;
        if (line) element?.setSelectionRange(offset, offset);
        element?.focus();
      },
    });
  }, [field, onReady]);
  return (
    <textarea
      ref={field}
      className={styles.plain}
      aria-label={label}
      wrap="off"
      autoCapitalize="off"
      spellCheck={false}
      value={text}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) => (event.ctrlKey || event.metaKey) && event.key === 'Enter' && onSubmit()}
    />
  );
}

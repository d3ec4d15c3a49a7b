import { createElement, Fragment, type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { type Catalogue, messageFormat, type Translate, translator } from './catalogue';
import { languageStore } from './language';

type Tag = (parts: ReactNode[]) => ReactNode;
export type RichValues = Record<string, ReactNode | Tag>;

export interface Messages<Key extends string> extends Translate<Key> {
  /** The message with its tags as elements. A value may be an element, or a function that makes a further tag. */
  rich(key: Key, values?: RichValues): ReactNode;
}

const TAGS: Record<'b' | 'code', Tag> = {
  b: (parts) => createElement('strong', null, ...parts),
  code: (parts) => createElement('code', null, ...parts),
};

/** `const t = useMessages(stageMessages)`, then `t('key', values)` or `t.rich('key', values)`. */
export function useMessages<Key extends string>(catalogue: Catalogue<Key>): Messages<Key> {
  const languageState = useStore(languageStore);
  return useMemo(
    () =>
      Object.assign(translator(catalogue), {
        // A new function for each language, so that whatever is memoised on it is worded again.
        languageState,
        rich: (key: Key, values?: RichValues) =>
          createElement(
            Fragment,
            null,
            ...[messageFormat(catalogue, key).format<ReactNode>({ ...TAGS, ...values })].flat(),
          ),
      }),
    [catalogue, languageState],
  );
}

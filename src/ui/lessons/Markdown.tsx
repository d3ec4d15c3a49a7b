import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import styles from './Markdown.module.css';

const Heading: Components['h1'] = ({ children }) => <h3>{children}</h3>;

/** The text may be a stranger's. HTML in it stays text, and a picture, which would be fetched from elsewhere, is its caption. */
const BLOCKS: Components = {
  h1: Heading,
  h2: Heading,
  img: ({ alt }) => alt,
  a: ({ href = '', children }) =>
    /^https?:\/\//.test(href) ? (
      <a href={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

export function Markdown({ children }: { children: string }): ReactNode {
  return (
    children !== '' && (
      <div className={styles.prose}>
        <ReactMarkdown components={BLOCKS}>{children}</ReactMarkdown>
      </div>
    )
  );
}

/** For a label: emphasis and code, and no blocks. */
export function InlineMarkdown({ children }: { children: string }): ReactNode {
  return (
    <span className={styles.inline}>
      <ReactMarkdown allowedElements={['strong', 'em', 'code']} unwrapDisallowed>
        {children}
      </ReactMarkdown>
    </span>
  );
}

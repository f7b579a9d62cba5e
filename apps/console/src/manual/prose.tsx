import { type ComponentProps, type ReactElement, type ReactNode, useEffect } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { Link, useLocation } from 'react-router';
import headingIds from 'rehype-slug';
import tables from 'remark-gfm';
import { manualPath } from './paths';
import styles from './prose.module.css';

const OTHER_PAGE = /^([\w-]+)\.md(#.*)?$/;

const PARTS: Components = {
  a: Reference,
  // Whatever may scroll sideways must be within the keyboard's reach.
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => (
    <div className={styles.scroll} tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
};

export function Prose({ children }: { readonly children: string }): ReactElement {
  const { hash } = useLocation();
  // The router looked for this heading before the text had come.
  useEffect(() => void document.getElementById(hash.slice(1))?.scrollIntoView(), [hash]);
  return (
    <div className={styles.prose}>
      <Markdown remarkPlugins={[tables]} rehypePlugins={[headingIds]} components={PARTS} skipHtml>
        {children}
      </Markdown>
    </div>
  );
}

/** A link into the source has nowhere to lead from here, and is left as its words. */
function Reference({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const [, page, heading = ''] = OTHER_PAGE.exec(href) ?? [];
  if (page) return <Link to={manualPath(page) + heading}>{children}</Link>;
  return /^(#|https:)/.test(href) ? <Link to={href}>{children}</Link> : children;
}

import {
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useState,
} from 'react';
import Markdown, { type Components } from 'react-markdown';
import { useLocation } from 'react-router';
import headingIds from 'rehype-slug';
import tables from 'remark-gfm';
import { OnwardLink } from './onward-link';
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

interface Heading {
  readonly id: string;
  readonly words: string;
}

export function Prose({ children }: { readonly children: string }): ReactElement {
  const { hash } = useLocation();
  const [headings, setHeadings] = useState<readonly Heading[]>([]);
  const readHeadings = useCallback((text: HTMLElement | null) => {
    if (text)
      setHeadings(
        Array.from(text.querySelectorAll('h2'), ({ id, textContent }) => ({ id, words: textContent })),
      );
  }, []);
  // The router looked for this heading before the text had come.
  useEffect(() => {
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash, headings]);
  return (
    <>
      <nav aria-label="On this page" className={styles.contents}>
        {headings.map(({ id, words }) => (
          <OnwardLink key={id} to={`#${id}`}>
            {words}
          </OnwardLink>
        ))}
      </nav>
      <div ref={readHeadings} className={styles.prose}>
        <Markdown remarkPlugins={[tables]} rehypePlugins={[headingIds]} components={PARTS} skipHtml>
          {children}
        </Markdown>
      </div>
    </>
  );
}

/** A link into the source has nowhere to lead from here, and is left as its words. */
function Reference({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const [, page, heading = ''] = OTHER_PAGE.exec(href) ?? [];
  if (page) return <OnwardLink to={manualPath(page) + heading}>{children}</OnwardLink>;
  return /^(#|https:)/.test(href) ? <OnwardLink to={href}>{children}</OnwardLink> : children;
}

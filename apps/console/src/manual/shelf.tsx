import type { ReactElement } from 'react';
import { ButtonLink } from '../frame/button';
import { Page } from '../frame/page';
import { Section } from '../frame/section';
import type { Leaf } from '../game-entry';
import { GAMES } from '../registry';
import { manualPath } from './paths';
import styles from './shelf.module.css';

interface Book {
  readonly title: string;
  readonly pages: readonly Leaf[];
}

const EVERY_GAME: Book = {
  title: 'Every game',
  pages: [
    { page: 'online', label: 'Playing online' },
    { page: 'replay', label: 'Replays' },
    { page: 'computer-players', label: 'Computer players' },
    { page: 'league', label: 'The league' },
    { page: 'tournaments', label: 'Tournaments' },
  ],
};

export function Shelf(): ReactElement {
  const books = [...GAMES.values()].flatMap(({ title, ruleBook: pages }) =>
    pages ? [{ title, pages }] : [],
  );
  return (
    <Page title="Rule books" subtitle="Every rule in force, and how to play by it" size="narrow">
      {[...books, EVERY_GAME].map(({ title, pages }) => (
        <Section key={title} title={title} level={2}>
          <ul className={styles.pages}>
            {pages.map(({ page, label }) => (
              <li key={page}>
                <ButtonLink to={manualPath(page)}>{label}</ButtonLink>
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </Page>
  );
}

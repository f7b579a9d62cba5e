import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router';
import { NotFound } from '../frame/dead-ends';
import { Page } from '../frame/page';
import { Loaded } from '../frame/states';
import type { Signpost } from '../game-entry';
import { MANUAL_PATH } from './paths';
import { Prose } from './prose';

const PAGES = import.meta.glob<string>('./*.md', {
  base: '../../../../docs',
  query: '?raw',
  import: 'default',
});
const TITLE = /^# (.*)/m;
const SHELF = { to: MANUAL_PATH, label: 'Rule books' };

/** Shows the very files that are in `docs`, so that the rules are written once. A link here may give `state.back`. */
export function ManualPage(): ReactElement {
  const { page = '' } = useParams();
  const { state } = useLocation() as { state: { back?: Signpost } | null };
  const load = PAGES[`./${page}.md`];
  const text = useQuery({ queryKey: ['manual', page], queryFn: load ?? skipToken, staleTime: Infinity });
  if (!load) return <NotFound>The manual has no such page.</NotFound>;
  return (
    <Page title={TITLE.exec(text.data ?? '')?.[1] ?? 'The manual'} back={state?.back ?? SHELF} size="narrow">
      <Loaded query={text}>{(markdown) => <Prose key={page}>{markdown.replace(TITLE, '')}</Prose>}</Loaded>
    </Page>
  );
}

import type { ReactElement } from 'react';
import swords from '~icons/game-icons/crossed-swords';
import quill from '~icons/game-icons/quill-ink';
import { ButtonLink } from '../../frame/button';
import { Icon } from '../../frame/icon';
import type { Passage } from '../passages';
import { useReplay } from '../replay';
import styles from './chronicle.module.css';

export function Sentence({
  passage: { side, sentence, undone },
}: {
  readonly passage: Passage;
}): ReactElement {
  const { kit } = useReplay();
  return (
    <span className={styles.sentence}>
      {side ? <kit.Emblem side={side} size={20} /> : <Icon svg={quill} />}
      {undone ? (
        <span className={styles.undone}>
          <s>{sentence}</s> <small>Undone</small>
        </span>
      ) : (
        <span>{sentence}</span>
      )}
    </span>
  );
}

/** It carries the reader's place along, so that the way back leads to this very moment. */
export function DetailsLink({ passage: { details } }: { readonly passage: Passage }): ReactElement | null {
  const { place } = useReplay();
  if (!details) return null;
  return (
    <ButtonLink
      variant="quiet"
      size="small"
      className={styles.details}
      aria-label={details.label}
      title={details.label}
      to={{ pathname: details.path, search: place.query }}
    >
      <Icon svg={swords} />
    </ButtonLink>
  );
}

import { TERRITORIES } from '@annales/territorium';
import { memo, type ReactElement, useDeferredValue } from 'react';
import { Button } from '../../frame/button';
import { Field } from '../../frame/field';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { Refusal } from '../../frame/states';
import { MapPreview } from '../map';
import { drawSeed, type MapDraft, QUICK_WAR, readDraft } from './map-draft';
import { MapLink } from './map-link';
import styles from './setup.module.css';

const SIZES = [
  { value: String(QUICK_WAR), label: 'Small' },
  { value: String(TERRITORIES.usual), label: 'Medium' },
  { value: '120', label: 'Large' },
  { value: String(TERRITORIES.most), label: 'Vast' },
];

interface MapChoicesProps {
  readonly draft: MapDraft;
  readonly onChange: (draft: MapDraft) => void;
}

export function MapChoices({ draft, onChange }: MapChoicesProps): ReactElement {
  const options = readDraft(draft);
  // A vast map takes a moment to draw, and typing must not wait for it.
  const drawn = useDeferredValue(draft);
  const another = (
    <Button size="small" onClick={() => onChange({ ...draft, map: drawSeed() })}>
      Another map
    </Button>
  );
  return (
    <Section title="The map" level={2} aside={another}>
      <Picture draft={drawn} />
      <Segmented
        label="Size"
        choices={SIZES}
        value={SIZES.find(({ value }) => value === draft.territories)?.value}
        onChange={(territories) => onChange({ ...draft, territories })}
      />
      <div className={styles.fields}>
        <Field
          label="Territories"
          note={`From ${TERRITORIES.least} to ${TERRITORIES.most}.`}
          inputMode="numeric"
          value={draft.territories}
          onChange={(territories) => onChange({ ...draft, territories })}
        />
        <Field
          label="Seed"
          note="Any word or number."
          autoCapitalize="none"
          value={draft.map}
          onChange={(map) => onChange({ ...draft, map })}
        />
      </div>
      {!options.ok && <Refusal>{options.detail}</Refusal>}
      {options.ok && options.value.map !== null && (
        <MapLink seed={options.value.map} territories={options.value.territories} />
      )}
    </Section>
  );
}

const Picture = memo(function Picture({ draft }: { readonly draft: MapDraft }): ReactElement {
  const options = readDraft(draft);
  if (options.ok && options.value.map !== null) {
    return <MapPreview seed={options.value.map} territories={options.value.territories} />;
  }
  return (
    <div className={styles.blank}>
      <Note>{options.ok ? 'Without a seed, the map is a surprise.' : 'No map can be drawn from these.'}</Note>
    </div>
  );
});

import { boardOf, BOARDS, isMapName, titleOf } from '@annales/diplomacy';
import type { MapFile } from '@annales/diplomacy/files';
import { counted } from '@annales/engine';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { ChoiceField } from '../../frame/field';
import { FileButton } from '../../logs/file-button';
import { downloadMap } from './map-download';
import { readMapFile } from './map-upload';
import styles from './setup.module.css';
import type { Variant } from './variant';

const OWN = 'own';

const BUILT_IN = Object.entries(BOARDS).map(([value, board]) => ({
  value,
  label: `${titleOf(board)}: ${counted(board.powers.length, 'power')}`,
}));

interface MapFieldProps {
  readonly map: Variant['map'];
  readonly onChange: (map: Variant['map']) => void;
}

interface Rejection {
  readonly fileName: string;
  readonly faults: readonly string[];
}

/** Offers the built-in maps, and takes a file. A faulty file leaves the choice as it was. */
export function MapField({ map, onChange }: MapFieldProps): ReactElement {
  const [own, setOwn] = useState<MapFile | undefined>(typeof map === 'string' ? undefined : map);
  const [rejection, setRejection] = useState<Rejection>();
  const owned = own
    ? [{ value: OWN, label: `${own.name}: ${counted(own.powers.length, 'power')}, your own` }]
    : [];

  function choose(chosen: string): void {
    setRejection(undefined);
    onChange(isMapName(chosen) ? chosen : (own ?? map));
  }

  async function upload(file: File): Promise<void> {
    const read = await readMapFile(file);
    setRejection(read.ok ? undefined : { fileName: file.name, faults: read.faults });
    if (!read.ok) return;
    setOwn(read.value);
    onChange(read.value);
  }

  return (
    <>
      <ChoiceField
        label="Map"
        value={typeof map === 'string' ? map : OWN}
        choices={[...BUILT_IN, ...owned]}
        onChange={choose}
      />
      <div className={styles.files}>
        <FileButton size="small" onFile={(file) => void upload(file)}>
          Upload your own
        </FileButton>
        <Button variant="quiet" size="small" onClick={() => void downloadMap(boardOf({ map }))}>
          Download to edit
        </Button>
      </div>
      {rejection && <Faults {...rejection} />}
    </>
  );
}

function Faults({ fileName, faults }: Rejection): ReactElement {
  return (
    <div role="alert" className={styles.faults} tabIndex={0}>
      <strong>
        {fileName} has {counted(faults.length, 'fault')}, and was not taken.
      </strong>
      <ol>
        {faults.map((fault, index) => (
          <li key={index}>{fault}</li>
        ))}
      </ol>
    </div>
  );
}

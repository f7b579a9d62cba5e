import { type ComponentProps, type ReactElement, useRef } from 'react';
import { Button } from '../frame/button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  readonly onFile: (file: File) => void;
}

/** It takes a file of any name, since phones do not know `.jsonl` and would grey it out. */
export function FileButton({ onFile, ...look }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        hidden
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

import { type ImportedGame, ProblemError, problemIn } from '@annales/client';
import { guest } from '../session/guest';

const MOST_MEGABYTES = 256;

interface Watch {
  /** Hears how much has been sent, from 0 to 1. */
  readonly onProgress: (share: number) => void;
  readonly signal: AbortSignal;
}

export async function importLog(file: File, watch: Watch): Promise<ImportedGame> {
  // A browser shows an upload that is refused midway as a lost connection, which would hide the cause.
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw new Error(`The file is over the limit of ${MOST_MEGABYTES} MB.`);
  await file.slice(0, 1).arrayBuffer().catch(unreadable);

  const token = await guest.token();
  try {
    return await upload(file, token, watch);
  } catch (error) {
    if (!(error instanceof ProblemError && error.status === 401)) throw error;
    guest.forget?.(token);
    return upload(file, await guest.token(), watch);
  }
}

function unreadable(): never {
  throw new Error('The file cannot be read.');
}

/** `fetch` cannot tell how far an upload has got. */
function upload(file: File, token: string, { onProgress, signal }: Watch): Promise<ImportedGame> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/api/imports');
    request.responseType = 'json';
    request.setRequestHeader('authorization', `Bearer ${token}`);
    request.setRequestHeader('content-type', 'application/x-ndjson');
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / Math.max(1, total));
    request.onloadend = () => {
      if (request.status === 201) resolve(request.response as ImportedGame);
      else reject(problemIn(request.response));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

import { type Scratch, scratchQuickest } from '../../libs/event-store/src/testing/scratch';
import { ServerProcess } from './server-process';

/** The built server, in a process of its own, for as long as the enclosing suite runs. */
export function useServerProcess(makeScratch: () => Promise<Scratch> = scratchQuickest) {
  let scratch: Scratch;
  const served = { url: '', process: undefined as ServerProcess };
  beforeAll(async () => {
    scratch = await makeScratch();
    const { location } = scratch;
    served.process = await ServerProcess.start(
      'url' in location ? { databaseUrl: location.url } : { data: location.folder },
    );
    served.url = served.process.url;
  });
  afterAll(async () => {
    await served.process?.stop();
    await scratch.discard();
  });
  return served;
}

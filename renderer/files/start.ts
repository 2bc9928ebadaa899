import { host } from '../host';
import { onHostEvent, onTrouble } from '../host/calls';
import { course } from '../learn/course.svelte';
import { receiveLesson } from '../learn/lesson-files';
import { notices } from '../state/notices.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { emptyLab, load, reportUnreadable } from './opening';
import { attempt, reportMishaps, showStandingTrouble } from './trouble';

/** An engine that is ready answers within this time. One that is not must not keep the window empty. */
const LISTING_PATIENCE_MS = 50;

/** Shows what the host chose for this window to begin with. */
export async function startUp(): Promise<void> {
  const { reading, mode, drafts } = host.start;
  onTrouble(showStandingTrouble);
  onHostEvent((event) => {
    if (event.type === 'mishaps') reportMishaps(event.mishaps);
  });
  if (reading?.ok) load(reading);
  else workspace.userDocument.load(emptyLab());
  if (mode === 'lab') workspace.showLab();
  else course.resume();

  if (reading && 'lesson' in reading) attempt(receiveLesson(reading));
  else if (reading?.ok === false) reportUnreadable(reading);
  if (drafts.length > 0) notices.show(t('files.waiting'));
  reportMishaps(host.start);
  if (mode === 'lab') return;
  // The lesson is asked for once they are listed. The engine can then read it while the window is put together.
  await Promise.race([course.listing, new Promise((resolve) => setTimeout(resolve, LISTING_PATIENCE_MS))]);
}

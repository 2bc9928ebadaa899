import { type Checkpoint, abridge, bytesBefore, workOf } from './checkpoint';

/** Thinning leaves no longer replay than this, in tasks. The oldest checkpoint goes instead. */
const MAX_GAP = 250_000;
/** Brief checkpoints may take this share of the budget. The rest is for the recent past, with all its events. */
const BRIEF_SHARE = 1 / 2;

/** The memory of the checkpoints and of the journal between them, beyond what the last one shares with its run. */
function bytesOf(checkpoints: readonly Checkpoint[]): number {
  return checkpoints.reduce((sum, checkpoint, index) => {
    const next = checkpoints[index + 1];
    if (!next) return sum + checkpoint.weight.ownBytes;
    return sum + bytesBefore(checkpoint, next) + next.inputBytes - checkpoint.inputBytes;
  }, 0);
}

/** The brief checkpoint that would be missed least, or else the oldest. */
function spareIndex(checkpoints: readonly Checkpoint[]): number {
  const works = checkpoints.map(({ run, inputBytes }) => workOf(run, inputBytes));
  let spare = { index: 0, gap: MAX_GAP };
  checkpoints.forEach(({ brief }, index) => {
    const gap = (works[index + 1] ?? Infinity) - (works[index - 1] ?? -Infinity);
    if (brief && gap < spare.gap) spare = { index, gap };
  });
  return spare.index;
}

/** Makes the checkpoints fit the budget, at the cost of the oldest. The newest always stays. */
export function thin(checkpoints: Checkpoint[], budgetBytes: number): void {
  while (checkpoints.length > 1 && bytesOf(checkpoints) > budgetBytes) {
    const index = checkpoints.findIndex(({ brief }) => !brief);
    const whole = checkpoints[index];
    const hasRoom = bytesOf(checkpoints.slice(0, index + 1)) < budgetBytes * BRIEF_SHARE || index === 0;
    if (whole && hasRoom && index < checkpoints.length - 1) checkpoints[index] = abridge(whole);
    else checkpoints.splice(spareIndex(checkpoints), 1);
  }
}

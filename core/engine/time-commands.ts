import { History } from '../history/history';
import { isAfter, momentOf } from '../history/moment';
import { compareOutcome } from '../history/outcome';
import { type Recording, isWhole, journalOf } from '../history/recording';
import { Rerun } from '../history/rerun';
import { vary, varyJournal } from '../history/variation';
import { arrangedAs } from '../lab/arrangement';
import type { Lab } from '../lab/lab';
import { createRun } from '../run/run';
import { itemsFrom } from '../sim/log';
import type { CommandOf } from './commands';
import { Comparison } from './comparison';
import type { Parts } from './obey';
import type { News } from './transport';

export function stepBack({ stage }: Parts): News {
  const { history, shown } = stage;
  if (isAfter(momentOf(shown), history.earliest)) stage.seek(history.momentBefore(shown));
  else stage.playing = false;
  return undefined;
}

export function seek({ stage }: Parts, { to }: CommandOf<'seek'>): News {
  stage.seek(to === 'present' ? undefined : to);
  return { sought: true };
}

export function seekEvent({ stage }: Parts, { eventId }: CommandOf<'seek-event'>): News {
  const run = stage.history.runAtEvent(eventId);
  if (!run) return { forgotten: 'event' };
  stage.show(run);
  return undefined;
}

export function openRun({ stage, transport, player }: Parts, command: CommandOf<'open-run'>): News {
  const { journal, atMs, endMs = atMs, title } = command;
  const lastLab = journal.reduce((lab, { input }) => (input.type === 'edit' ? input.lab : lab), command.lab);
  const lab = arrangedAs(lastLab, stage.live.lab);
  player.stray();
  const history = new History(createRun(command.lab));
  stage.add(history, { from: 'elsewhere', title });
  return transport.startRerun(new Rerun(history, journal, endMs), lab, (settle) => {
    settle();
    stage.seek({ atMs });
    return undefined;
  });
}

/** Plays a saved run. If it does not come out as it was saved, its lab starts afresh. */
export function openRecording({ stage, transport }: Parts, lab: Lab, recording: Recording): News {
  const refuse = (): News => {
    stage.restart(lab);
    return { replayed: 'different' };
  };
  const history = new History(createRun(recording.lab));
  stage.open(history);
  if (recording.lab.profile !== lab.profile) return refuse();
  return transport.startRerun(new Rerun(history, journalOf(recording), recording.endMs), lab, (settle) => {
    const replayed = compareOutcome(history.head, recording.hash);
    if (replayed === 'different') return refuse();
    settle();
    stage.seek(recording.shown);
    return { replayed };
  });
}

export function switchBranch({ stage, player }: Parts, { id }: CommandOf<'switch-branch'>): News {
  const { current } = stage.branches;
  const swaps = stage.comparison?.branch.id === id;
  if (swaps) stage.compare(undefined);
  const branch = stage.branches.find(id);
  if (!branch || branch === current) return undefined;
  const atMs = stage.shown.world.nowMs;
  player.stray();
  stage.switchTo(branch);
  if (!swaps) return undefined;
  stage.compare(new Comparison(current));
  stage.seek({ atMs });
  return undefined;
}

export function compare({ stage }: Parts, { id }: CommandOf<'compare'>): News {
  stage.compare(undefined);
  const branch = id === null ? undefined : stage.branches.find(id);
  if (branch) stage.compare(new Comparison(branch));
  return undefined;
}

/** Plays the run again from its start with one setting changed, as a new branch, and compares the two. */
export function compareVaried({ stage }: Parts, { variation }: CommandOf<'vary'>): News {
  const { live } = stage;
  if (!isWhole(live)) return { forgotten: 'start' };
  stage.compare(undefined);
  const history = new History(createRun(vary(live.openingLab, variation)));
  const branch = stage.branches.add(history, { from: 'variation', branchId: stage.branches.current.id, variation });
  history.note();
  const making = new Rerun(history, varyJournal(itemsFrom(live.journal), variation), live.world.nowMs);
  stage.compare(new Comparison(branch, making));
  return undefined;
}

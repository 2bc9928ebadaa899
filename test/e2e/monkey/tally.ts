import type { Lockstep } from './lockstep';

const FAULTS = ['node', 'partition', 'heal', 'alarm', 'client-link'];

/** Counts actions by what they brought about, as a key that is pressed may well do nothing. */
export function createTally(lockstep: Lockstep) {
  const counts = { edit: 0, undo: 0, play: 0, scrub: 0, fault: 0, profile: 0, language: 0, open: 0, save: 0 };
  let before = { profile: lockstep.engine.live.lab.profile, language: lockstep.language };

  function count(done: string) {
    const commands = lockstep.commands.splice(0).map(({ type, input }) => input?.type ?? type);
    const calls = lockstep.calls.splice(0);
    const after = { profile: lockstep.engine.live.lab.profile, language: lockstep.language };
    const [isUndo, isOpen] = [done.endsWith('+z'), commands.includes('open')];
    const happened = {
      edit: commands.includes('edit') && !isUndo && !isOpen,
      undo: commands.includes('edit') && isUndo,
      play: commands.includes('play'),
      scrub: commands.includes('seek') && done.startsWith('scrub'),
      fault: commands.some((type) => FAULTS.includes(type)),
      profile: after.profile !== before.profile && !isOpen,
      language: after.language !== before.language,
      open: isOpen,
      save: calls.includes('writeFile') || calls.includes('keepCopy'),
    };
    for (const kind in counts) counts[kind] += Number(happened[kind]);
    before = after;
  }

  return { counts, count, missing: () => Object.keys(counts).filter((kind) => counts[kind] === 0) };
}

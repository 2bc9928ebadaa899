import { type ItemKey, type Lab, refOf } from '../../core';
import { wouldBeStranded } from '../../core/present/cluster/members';
import { run } from '../state/run.svelte';
import { workspace } from '../state/workspace.svelte';

export interface Removal {
  /** The names of the queues that it would leave without a majority. */
  stranded: string[];
  goAhead: () => void;
}

export const removal: { asking: Removal | undefined } = $state({ asking: undefined });

const nameOf = (key: ItemKey): string[] => {
  const ref = refOf(key);
  return ref?.kind === 'queue' ? [ref.name] : [];
};

/** Makes an edit that may remove nodes. It asks first if that would stop a queue for good, which Undo cannot mend. */
export function removeWithCare(remove: (lab: Lab) => Lab, then?: () => void): void {
  const { lab } = workspace;
  const left = remove(lab).nodes.map(({ name }) => name);
  const leaving = lab.nodes.map(({ name }) => name).filter((name) => !left.includes(name));
  const stranded = [...run.placements].flatMap(([key, placement]) =>
    wouldBeStranded(placement, leaving, run.nodes) ? nameOf(key) : [],
  );
  function goAhead(): void {
    workspace.document.edit(remove);
    then?.();
  }
  if (stranded.length > 0) removal.asking = { stranded, goAhead };
  else goAhead();
}

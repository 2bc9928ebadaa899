import { produce } from 'immer';
import type { ItemKey } from '../lab/keys';
import type { Lab } from '../lab/lab';

/** Why an edit was not made. Each is worded at `canvas.problem.CODE`. */
export type EditProblem =
  | 'empty'
  | 'taken'
  | 'too-long'
  | 'reserved'
  | 'not-in-lab'
  | 'already-linked'
  | 'default-exchange'
  | 'internal-exchange'
  | 'queue-to-queue'
  | 'client-to-client'
  | 'into-producer'
  | 'stream-dead-letter'
  | 'other-vhost'
  | 'relay-end'
  | 'upstream-source'
  | 'not-federable'
  | 'already-federated'
  | 'bad-host'
  | 'itself'
  | 'note';

export interface Edited {
  lab: Lab;
  /** What the edit made or changed, under the key that it has now. */
  key: ItemKey;
}

export type EditResult = Edited | { problem: EditProblem };

/** Changes a draft in place. What it leaves alone is shared with `lab`, and with no change it gives `lab` itself. */
export const change = (lab: Lab, recipe: (draft: Lab) => void): Lab => produce<Lab, Lab>(lab, recipe);

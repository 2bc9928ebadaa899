import type { ItemKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import type { Wording } from '../present/language';
import type { Demo } from './demo';
import type { Design } from './design';

/** `loss`: messages can go for good. `risk`: they can stall, pile up or go astray. */
export type Severity = 'loss' | 'risk';

export interface Fix<Name extends string> {
  name: Name;
  /** Changes a draft of the lab. Other fixes may have changed it first. */
  apply: (draft: Lab) => void;
}

export interface Finding<Case extends string, FixName extends string> {
  case: Case;
  subject: ItemKey;
  /** They fill the `{{placeholders}}` in the wording of its case and of its fix. */
  values: Record<string, string | number>;
  fix?: Fix<FixName> | undefined;
  /** Sets up the failure that it predicts. It takes any lab, so that the same can be tried on the fixed one. */
  demo?: ((lab: Lab) => Demo) | undefined;
}

export interface Rule<Case extends string, FixName extends string = never> {
  severity: Severity;
  /** The id of the lesson that explains it. */
  lesson: string;
  title: Wording;
  consequence: Wording;
  /** Each thing that it can find, and each fix that it can offer. */
  cases: Record<Case, Wording>;
  fixes: Record<FixName, Wording>;
  /** Looks at one vhost. */
  find: (design: Design) => Iterable<Finding<Case, FixName>>;
}

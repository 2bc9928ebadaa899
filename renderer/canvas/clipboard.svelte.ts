import type { Lab } from '../../core';

/** What was last copied. It outlasts the lab, so that items can be carried to another vhost, or out of a lesson. */
class Clipboard {
  group: Lab | undefined = $state.raw();
}

export const clipboard = new Clipboard();

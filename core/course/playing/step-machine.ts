import { assign, setup } from 'xstate';
import type { Lab } from '../../lab/lab';
import type { GoalVerdict } from '../views';

/** What the learner has done since the step opened. */
export interface Attempt {
  choice: string | undefined;
  seen: boolean;
  hintCount: number;
  /** Their own design, while the solution is on the canvas. */
  setAside: Lab | undefined;
  checked: { verdict: GoalVerdict; lab: Lab } | undefined;
  faultRuns: boolean[] | undefined;
}

type StepEvent =
  | { type: 'open' | 'play' | 'stop' | 'hint' | 'rebuild' }
  | { type: 'solve'; design: Lab }
  | { type: 'answer'; choice: string }
  | { type: 'end'; asTold: boolean }
  | { type: 'try'; faultRuns: boolean[] }
  | { type: 'check'; verdict: GoalVerdict; lab: Lab };

const UNCHECKED = { checked: undefined, faultRuns: undefined };
const UNTOUCHED: Attempt = { choice: undefined, seen: false, hintCount: 0, setAside: undefined, ...UNCHECKED };

/** The course of one step. */
export const stepMachine = setup({ types: { context: {} as Attempt, events: {} as StepEvent } }).createMachine({
  context: UNTOUCHED,
  initial: 'ready',
  on: {
    open: { target: '.ready', actions: assign(UNTOUCHED) },
    play: '.playing',
    stop: '.ready',
    hint: { actions: assign({ hintCount: ({ context }) => context.hintCount + 1 }) },
    solve: {
      actions: assign({ setAside: ({ context, event }) => context.setAside ?? event.design, ...UNCHECKED }),
    },
    rebuild: { target: '.ready', actions: assign({ setAside: undefined, ...UNCHECKED }) },
    try: { actions: assign({ checked: undefined, faultRuns: ({ event }) => event.faultRuns }) },
    check: { actions: assign({ checked: ({ event: { verdict, lab } }) => ({ verdict, lab }) }) },
  },
  states: {
    ready: { on: { answer: { actions: assign({ choice: ({ event }) => event.choice }) } } },
    playing: { on: { end: [{ guard: ({ event }) => event.asTold, target: 'played' }, { target: 'strayed' }] } },
    played: { entry: assign({ seen: true }) },
    strayed: {},
  },
});

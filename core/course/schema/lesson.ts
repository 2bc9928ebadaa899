import { z } from 'zod';
import { MAX_PACE_MS, labSchema } from '../../lab/lab';
import { changeSchema, oneOrMany } from './change';
import { checkSchema } from './checks';
import { scriptSchema } from './script';

/** The `order` of a lesson that gives none. */
export const AFTER_WARRENS_OWN = 1000;

const idSchema = z.string().regex(/^[a-z][a-z0-9-]*$/, 'An id is small letters, digits and hyphens, as in "first-try"');

const askSchema = z
  .strictObject({ choices: z.array(idSchema).min(2), answer: idSchema })
  .refine(({ choices, answer }) => choices.includes(answer), { path: ['answer'], error: 'Not one of the choices' });

/** A change to the opening lab, and what is then done that no lab can say, such as a command. */
const designSchema = changeSchema.extend({ actions: scriptSchema.optional() });

const faultsSchema = z
  .array(z.strictObject({ oneOf: z.array(scriptSchema).min(1), times: z.int().min(1).max(20).default(1) }))
  .min(1);

const goalSchema = z.strictObject({
  /** A hop while the design is checked: a real network's, so that a time limit means what it would in production. */
  paceMs: z.number().min(0).max(MAX_PACE_MS).default(1),
  /** The versions of RabbitMQ that the design must pass on. With none, it is the lab's. */
  profiles: z.array(labSchema.shape.profile.unwrap()).default([]),
  /** The design is checked on a new run, for what no purge clears: a stream, and its readers' offsets. */
  afresh: z.boolean().default(false),
  probes: scriptSchema.default([]),
  /** Make it an incident's goal: they strike in a random order while the lab's own traffic goes on. */
  faults: faultsSchema.optional(),
  /** Ends each of an incident's fault runs, once the producers have stopped. */
  aftermath: scriptSchema.default([]),
  /** The queues whose messages an incident's repair may throw away. */
  mayDiscard: z.array(z.string()).default([]),
  checks: z.record(idSchema, oneOrMany(checkSchema)),
  solution: designSchema,
  alsoRight: z.array(designSchema).default([]),
  wrong: z.array(z.strictObject({ fails: idSchema, change: designSchema })).default([]),
});

const stepSchema = z
  .strictObject({
    id: idSchema,
    /** Takes the place of the lab so far. */
    lab: changeSchema.optional(),
    /** Goes on with the run of the step before. Otherwise the queues, the events and the ledger start empty. */
    continues: z.boolean().default(false),
    change: changeSchema.optional(),
    /** Is played unseen, so that the step opens on what it leaves. */
    setup: scriptSchema.optional(),
    view: z.enum(['topology', 'cluster']).default('topology'),
    /** The vhost that the canvas shows. Otherwise it stays on the one that it has. */
    vhost: z.string().optional(),
    /** The tab that the drawer opens on. */
    drawer: z.enum(['events', 'ledger', 'sequence', 'charts', 'contents', 'console']).optional(),
    /** What is selected, so that the inspector is open on it. */
    inspect: z.string().optional(),
    /** The canvas is hidden until the learner asks for it. */
    covered: z.boolean().default(false),
    spotlight: oneOrMany(z.string()).default([]),
    /** Consumers whose finished messages are listed beside the text. */
    tally: oneOrMany(z.string()).default([]),
    play: scriptSchema.optional(),
    claims: z.array(checkSchema).default([]),
    ask: askSchema.optional(),
    goal: goalSchema.optional(),
  })
  .refine((step) => !(step.lab && step.continues), { path: ['continues'], error: 'A new "lab" starts a new run' })
  .refine((step) => !(step.goal && step.play), { path: ['play'], error: 'A goal has "probes" in place of "play"' })
  .refine(({ goal }) => !goal || goal.probes.length > 0 || goal.faults, { path: ['goal'], error: 'It needs "probes"' })
  .refine((step) => !(step.goal && !step.goal.faults && step.setup), {
    path: ['setup'],
    error: 'A goal has "probes" in place of "setup"',
  })
  .refine((step) => step.play ?? !step.ask, { path: ['ask'], error: 'A question needs a "play" that answers it' })
  .refine((step) => !step.play === (step.claims.length === 0), {
    error: '"play" and "claims" go together: a claim says what the play causes',
  });

const planFields = z.strictObject({
  kind: z.enum(['lesson', 'incident']).default('lesson'),
  /** Lessons are listed by this number, and tracks by their first lesson. */
  order: z.number().default(AFTER_WARRENS_OWN),
  /** The lesson's page under rabbitmq.com. It is no address, so that a stranger's lesson leads nowhere else. */
  docs: z
    .string()
    .regex(/^[a-z][\w./-]*(#[\w-]+)?$/, 'Give the path under rabbitmq.com, as in "docs/confirms"')
    .optional(),
  lab: changeSchema,
  steps: z
    .array(stepSchema)
    .min(1)
    .superRefine((steps, context) => {
      steps.forEach(({ id }, index) => {
        if (steps.findIndex((step) => step.id === id) === index) return;
        context.addIssue({ code: 'custom', path: [index, 'id'], message: 'An earlier step has this id' });
      });
    }),
});

export const planSchema = planFields.superRefine(({ kind, steps }, context) => {
  steps.forEach(({ goal }, index) => {
    const isSymptom = kind === 'incident' && index === 0;
    if (isSymptom === (goal?.faults !== undefined)) return;
    const message = isSymptom
      ? 'An incident begins with a goal that has "faults"'
      : 'Only the first step of a "kind: incident" has "faults"';
    context.addIssue({ code: 'custom', path: ['steps', index], message });
  });
});

export type Design = z.infer<typeof designSchema>;
export type Goal = z.infer<typeof goalSchema>;
export type Step = z.infer<typeof stepSchema>;
/** What `lesson.yaml` holds. */
export type Plan = z.infer<typeof planSchema>;

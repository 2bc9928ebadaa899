import { createActor } from 'xstate';
import { type History, historyOf } from '../history/history';
import type { Lab } from '../lab/lab';
import { type Run, advanceTo, applyInput, nextEventMs } from '../run/run';
import type { LessonCommand } from './commands';
import { type Place, viewOf } from './describe';
import { checkGoal, probesToWatch } from './goal';
import { repairOf } from './incident/repair';
import { type Score, faultRunToWatch, tryRepair } from './incident/trial';
import { judgeFromNow } from './judging/judge';
import type { Library } from './library';
import { abridge } from './playing/abridge';
import { stepMachine } from './playing/step-machine';
import { type Scene, openingOf, rehearse, withDesign } from './playing/rehearsal';
import type { Goal } from './schema/lesson';
import type { LessonText } from './source';
import { type Playback, type Take, startPlayback } from './playing/take';
import type { LessonView } from './views';

/** The part of the engine that a lesson is played on. */
interface Stage {
  run(): Run;
  show(history: History): void;
  play(): void;
  pause(): void;
  /** Plays this fast, until what it gives is called. */
  hurry(speed: number): () => void;
  /** The run has jumped ahead: shows it as it is. */
  catchUp(): void;
}

/** Takes a learner through a lesson, on the engine's stage. */
export class Player {
  readonly library: Library;
  readonly #stage: Stage;
  readonly #step = createActor(stepMachine).start();
  /** What the learner has built for each goal, so that looking back at another step costs them nothing. */
  readonly #designs = new Map<Goal, { lab: Lab; passed: boolean }>();
  #place: Place | undefined;
  #showing: { playback: Playback; isAsTold: () => boolean; slowDown: () => void } | undefined;
  #trial: { runs: Generator<Score, void>; lab: Lab } | undefined;
  #viewed: { from: unknown[]; view: LessonView } | undefined;

  constructor(library: Library, stage: Stage) {
    this.library = library;
    this.#stage = stage;
  }

  /** A check is under way, and needs `work`. */
  get isBusy(): boolean {
    return this.#trial !== undefined || this.library.isBusy;
  }

  get isShowing(): boolean {
    return this.#showing !== undefined;
  }

  send(command: LessonCommand): void {
    const scene = this.#place?.scene;
    if (command.type === 'start') this.#start(command.id, command.step ?? 0, command.design);
    else if (command.type === 'shelve') this.#shelve(command.own, command.received);
    else if (command.type === 'hint') this.#step.send({ type: 'hint' });
    else if (command.type === 'forget') this.#designs.clear();
    else if (command.type === 'skip') this.#skip();
    else if (scene?.step.goal) this.#pursue(scene.step.goal, scene, command);
    else if (scene && command.type === 'watch') this.#watch(scene);
    else if (command.type === 'answer' && scene?.step.ask?.choices.includes(command.choice)) {
      this.#step.send(command);
      this.#watch(scene);
    }
  }

  /** Plays one fault run, or verifies a piece of a lesson, so that the engine hears the window between two of them. */
  work(): void {
    this.library.work();
    const score = this.#trial?.runs.next().value;
    if (!this.#trial || !score) return;
    this.#step.send({ type: 'try', faultRuns: score.held });
    if (!score.isFinal) return;
    this.#step.send({ type: 'check', verdict: score.verdict, lab: this.#trial.lab });
    this.#trial = undefined;
  }

  /** Call it while the lesson's run is still on the stage. */
  leave(): void {
    const goal = this.#place?.scene.step.goal;
    // The solution takes the place of their own design only once they have checked it.
    const { setAside, checked } = this.#step.getSnapshot().context;
    const lab = setAside && !checked ? setAside : this.#stage.run().lab;
    if (goal) this.#designs.set(goal, { lab, passed: checked?.verdict.outcome === 'passed' });
    this.#place = undefined;
    this.#trial = undefined;
    this.#stopShowing();
  }

  restart(): void {
    if (!this.#place) return;
    const { lesson, scene } = this.#place;
    if (scene.step.goal) {
      this.#step.send({ type: 'stop' });
      this.#open(scene, this.#stage.run().lab);
    } else this.#start(lesson.id, scene.index);
  }

  /** The learner has gone to another branch, where the script that is playing cannot follow. */
  stray(): void {
    if (this.#showing) this.#step.send({ type: 'end', asTold: false });
    this.#stopShowing();
  }

  /** Moves the stage's run on, in place of `advanceTo`. It stops short, and pauses, where a script ends. */
  advance(toMs: number): void {
    const scene = this.#place?.scene;
    // The timeline's Play starts a step as its own button does, but a question waits for its answer.
    if (scene?.performance && !scene.step.ask && this.#step.getSnapshot().matches('ready')) {
      this.#begin(scene.performance, scene);
    }
    if (!this.#showing) advanceTo(this.#stage.run(), toMs);
    else if (this.#showing.playback.advance(toMs)) {
      this.#step.send({ type: 'end', asTold: this.#showing.isAsTold() });
      this.#stopShowing();
      this.#stage.pause();
    }
  }

  /** Moves on to the next event, which may be one that a script causes. */
  step(): void {
    const run = this.#stage.run();
    const dueMs = [nextEventMs(run), this.#showing?.playback.nextMs()].filter((ms) => ms !== undefined);
    this.advance(dueMs.length > 0 ? Math.min(...dueMs) : run.world.nowMs);
  }

  /** The same object for as long as nothing has changed. */
  view(): LessonView | null {
    if (!this.#place) return null;
    const { value, context } = this.#step.getSnapshot();
    const { lab } = this.#stage.run();
    const from = [this.#place, value, context, context.checked && lab];
    if (!this.#viewed?.from.every((part, index) => part === from[index])) {
      this.#viewed = { from, view: viewOf(this.#place, value, context, lab) };
    }
    return this.#viewed.view;
  }

  #start(id: string, step: number, rescued?: Lab): void {
    const lesson = this.library.find(id);
    if (!lesson) return;
    const scenes = this.#place?.lesson === lesson ? this.#place.scenes : [...rehearse(lesson.plan)];
    const scene = scenes[step] ?? scenes.at(-1);
    if (!scene) return;
    this.leave();
    this.#place = { lesson, scenes, scene };
    const design = rescued ?? this.#designFor(this.#place);
    this.#step.send({ type: 'open' });
    this.#open(scene, design);
  }

  /** The open lesson starts its step again if its author has changed it. */
  #shelve(own: LessonText[], received: LessonText[]): void {
    this.library.shelve(own, received);
    if (!this.#place) return;
    const { lesson, scene } = this.#place;
    const fresh = this.library.find(lesson.id);
    if (!fresh || fresh === lesson) return;
    const sameStep = fresh.plan.steps.findIndex(({ id }) => id === scene.step.id);
    this.#start(lesson.id, sameStep < 0 ? scene.index : sameStep);
  }

  /** A design that passed stays on the canvas, in place of the solution, for a step that only talks about it. */
  #designFor({ scene: { step, index }, scenes }: Place): Lab | undefined {
    const onlyTalks = !(step.lab ?? step.change ?? step.play);
    const goal = step.goal ?? (onlyTalks ? scenes[index - 1]?.step.goal : undefined);
    const design = goal && this.#designs.get(goal);
    return step.goal || design?.passed ? design?.lab : undefined;
  }

  #pursue(goal: Goal, scene: Scene, { type }: LessonCommand): void {
    const run = this.#stage.run();
    switch (type) {
      case 'check':
        this.#check(goal, scene, run);
        break;
      case 'watch':
        this.#showProbes(goal, scene, run);
        break;
      case 'solve':
        this.#trial = undefined;
        this.#step.send({ type, design: run.lab });
        this.#showProbes(goal, scene, withDesign(openingOf(scene).head, goal.solution));
        break;
      case 'unsolve':
        this.#rebuild(scene, this.#step.getSnapshot().context.setAside ?? run.lab);
        break;
      case 'reset':
        this.#rebuild(scene, scene.openingLab);
        break;
      default:
    }
  }

  #check(goal: Goal, scene: Scene, run: Run): void {
    if (goal.faults) {
      this.#trial = { runs: tryRepair(openingOf(scene).head, run, goal), lab: run.lab };
      this.work();
    } else this.#step.send({ type: 'check', verdict: checkGoal(run, goal), lab: run.lab });
  }

  /** An incident keeps its past under any design, and does not wait for the learner. */
  #open(scene: Scene, design: Lab | undefined): void {
    const isIncident = scene.step.goal?.faults !== undefined;
    const history = design && !isIncident ? historyOf(design) : openingOf(scene);
    if (design && isIncident) applyInput(history.head, { type: 'edit', lab: design });
    this.#stopShowing();
    this.#stage.show(history);
    if (isIncident) this.#stage.play();
    else this.#stage.pause();
  }

  #rebuild(scene: Scene, design: Lab): void {
    this.#trial = undefined;
    this.#step.send({ type: 'rebuild' });
    this.#open(scene, design);
  }

  #skip(): void {
    if (!this.#showing) return;
    this.advance(Infinity);
    this.#stage.catchUp();
  }

  #watch(scene: Scene): void {
    if (!scene.performance || (scene.step.ask && this.#step.getSnapshot().context.choice === undefined)) return;
    this.#stage.show(openingOf(scene));
    this.#begin(scene.performance, scene);
    this.#stage.play();
  }

  #showProbes(goal: Goal, scene: Scene, built: Run): void {
    const verdict = this.#step.getSnapshot().context.checked?.verdict;
    const failure = verdict?.outcome === 'failed' ? verdict.failures[0] : undefined;
    const history = goal.faults ? openingOf(scene) : historyOf(built.lab);
    const take = goal.faults
      ? faultRunToWatch(history.head, repairOf(history.head, built), goal, failure?.faultRun ?? 1)
      : probesToWatch(built, goal, failure?.node);
    this.#stage.show(history);
    this.#begin(take);
    this.#stage.play();
  }

  #begin(take: Take, scene?: Scene): void {
    const run = this.#stage.run();
    const judge = judgeFromNow(run);
    const claims = scene?.step.claims ?? [];
    const { lulls, speed } = abridge(take);
    this.#stopShowing();
    this.#showing = {
      playback: startPlayback(run, take, lulls),
      isAsTold: () => claims.every((claim) => !judge(claim)),
      slowDown: this.#stage.hurry(speed),
    };
    this.#step.send({ type: 'play' });
  }

  #stopShowing(): void {
    this.#showing?.slowDown();
    this.#showing = undefined;
  }
}

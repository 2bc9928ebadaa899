import { type Answer, type Call, type CallType, inputOf } from '../control/calls';
import { Library } from '../course/library';
import { Player } from '../course/player';
import type { LessonSource } from '../course/source';
import type { LessonSummary } from '../course/views';
import type { Input } from '../run/inputs';
import { type Run, applyCall } from '../run/run';
import type { Command } from './commands';
import { Consent } from './consent';
import { Herald } from './herald';
import { type Parts, obey } from './obey';
import { type Reply, replyTo } from './questions';
import { Rest } from './rest';
import { Stage } from './stage';
import { type News, Transport } from './transport';
import type { Update } from './views';

/** It has no clock of its own: its host tells it how much time has passed. */
export interface Engine {
  send(command: Command): void;
  /** A management call to the live run. It is answered at once, paused or not. */
  call<Type extends CallType>(call: Call<Type>): Answer<Type>;
  /** An input from outside the window. It goes to the live run, whatever is shown. */
  apply(input: Input): void;
  /** Set while real clients can connect. */
  followWall(isOn: boolean): void;
  /** Does nothing unless it is playing. */
  tick(elapsedWallMs: number): void;
  /** Whether any run is moving, so that it needs ticks. */
  readonly playing: boolean;
  /** The run that real clients, the API and the console reach. Read it, and change it only by an input. */
  readonly live: Run;
}

export interface EngineOptions {
  lessons: LessonSource[];
  /** Their `catalogueOf`, if the host has it. */
  catalogue?: LessonSummary[];
  /** Called when the engine is made, and after each command and tick. Without it, no updates are worked out. */
  emit?: (update: Update) => void;
  /** With `false` it keeps no checkpoints and no journal, and cannot go back. */
  history?: boolean;
  /** With `true`, a run that has nothing left to do gives no updates. Its clock waits too, unless it follows the wall. */
  rests?: boolean;
}

export const createEngine = (options: EngineOptions): Engine => new LabEngine(options);

class LabEngine implements Engine {
  readonly #emit: EngineOptions['emit'];
  readonly #parts: Parts;
  readonly #rest: Rest | undefined;
  /** As the window was last told. */
  #wasResting = false;

  constructor({ lessons, catalogue, emit, history = true, rests }: EngineOptions) {
    const stage = new Stage(history);
    const player = new Player(new Library(lessons, catalogue), {
      run: () => stage.live,
      show: (history) => stage.open(history),
      play: () => (stage.playing = true),
      pause: () => (stage.playing = false),
      hurry: (speed) => stage.hurry(speed),
      catchUp() {
        stage.history.note();
        stage.seek(undefined);
      },
    });
    this.#emit = emit;
    this.#rest = rests ? new Rest() : undefined;
    this.#parts = {
      stage,
      player,
      transport: new Transport(stage, player),
      herald: new Herald(),
      consent: new Consent(),
    };
    this.#parts.herald.knownLab = stage.live.lab;
    this.#report();
  }

  get playing(): boolean {
    return this.#parts.transport.needsTicks;
  }

  get live(): Run {
    return this.#parts.stage.live;
  }

  send(command: Command): void {
    const { stage } = this.#parts;
    if (command.type === 'ask') this.#reply(replyTo(command, stage.shown, stage.live));
    else if (command.type === 'ctl') this.#reply({ id: command.id, answer: this.call(command.call) });
    else {
      this.#rest?.disturb();
      this.#report(obey(this.#parts, command.type, command));
    }
  }

  call<Type extends CallType>(call: Call<Type>): Answer<Type> {
    const { stage, transport, herald } = this.#parts;
    const input = inputOf(call);
    if (!input) return applyCall(this.live, call);
    transport.stopRerun();
    stage.comparison?.share(input, this.live.world.nowMs);
    const { lab } = this.live;
    const answer = applyCall(this.live, call);
    stage.history.note();
    herald.isAmended ||= this.live.lab !== lab;
    this.#report();
    return answer;
  }

  apply(input: Input): void {
    const { transport } = this.#parts;
    transport.apply(input);
    const struck = transport.check();
    // Inputs can come by the thousand, and the next tick tells of them all.
    if (struck ?? !this.playing) this.#report(struck);
  }

  followWall(isOn: boolean): void {
    this.#parts.stage.followsWall = isOn;
    this.#report();
  }

  tick(elapsedWallMs: number): void {
    const { stage, transport } = this.#parts;
    if (!this.playing) return;
    if (!this.#wasResting || !this.#isResting()) this.#report(transport.tick(elapsedWallMs));
    else if (stage.followsWall) transport.tick(elapsedWallMs);
  }

  #isResting(): boolean {
    const { stage, transport } = this.#parts;
    return transport.onlyPlays && this.#rest?.holdsFor(stage.live, stage.speed) === true;
  }

  #reply(reply: Reply): void {
    const { shown, playing, speed } = this.#parts.stage;
    this.#emit?.({ nowMs: shown.world.nowMs, playback: { playing, speed }, reply });
  }

  #report(news?: News): void {
    const { transport, herald } = this.#parts;
    const struck = transport.check();
    transport.keepWatch();
    this.#wasResting = this.#isResting();
    this.#emit?.({ ...herald.update(this.#parts), ...struck, ...news, ...(this.#wasResting && { resting: true }) });
  }
}

import type { Lab } from '../lab/lab';
import { isSame } from '../sim/same';
import type { Parts } from './obey';
import { Reporter } from './reporter';
import type { TimelineView } from './time-views';
import type { Update } from './views';

/** Remembers what the window has, and puts together the update that tells it the rest. */
export class Herald {
  /** The live run's lab as the window knows it, so that it is sent only what the engine itself changes. */
  knownLab: Lab | undefined;
  /** How many labs it has been sent. */
  labCount = 0;
  /** A management call has changed the lab since the last update. */
  isAmended = false;
  /** The count of the last lab that such a call changed. An edit of an earlier one would undo the call. */
  amendedCount = 0;
  reporter = new Reporter();
  #told: Partial<Update> = {};

  update(parts: Parts): Update {
    const { stage, player, transport } = parts;
    const { cut, live, shown, comparison } = stage;
    const { presentLab } = transport;
    stage.cut = undefined;
    if (cut) {
      const followedId = cut === 'other-moment' ? this.reporter.followedId : undefined;
      this.reporter = new Reporter(followedId);
    }
    const lab = presentLab === this.knownLab ? undefined : presentLab;
    if (lab) this.labCount++;
    this.knownLab = presentLab;
    const amended = this.isAmended && lab !== undefined;
    this.isAmended = false;
    if (amended) this.amendedCount = this.labCount;
    return {
      ...(!this.#told.lessons && { isFirst: true }),
      ...this.reporter.changes(shown, stage.speed),
      ...(cut === 'other-moment' && { jumped: true }),
      ...(lab && { lab }),
      ...(amended && { amended }),
      ...this.#ifNew('lessons', player.library.summaries),
      ...this.#ifNew('ownReports', player.library.reports),
      ...this.#ifNew('lesson', player.view()),
      ...this.#ifNew('pastLab', shown.lab === presentLab ? null : shown.lab),
      ...this.#ifNew('compared', comparison?.follow(shown.world.nowMs, live, cut !== undefined) ?? null),
      ...this.#ifNew('marks', stage.history.marks.list),
      ...this.#ifNew('timeline', timelineOf(parts), isSame),
      ...this.#ifNew('branches', stage.branches.views(), isSame),
      playback: { playing: stage.playing, speed: stage.speed },
    };
  }

  #ifNew<Key extends keyof Update>(key: Key, value: Update[Key], isKnown = Object.is): Partial<Update> {
    if (isKnown(this.#told[key], value)) return {};
    this.#told[key] = value;
    return { [key]: value };
  }
}

const timelineOf = ({ stage, transport }: Parts): TimelineView => ({
  earliestMs: stage.history.earliest.atMs,
  presentMs: stage.past && stage.live.world.nowMs,
  goesOn: stage.goesOn || undefined,
  rerunToMs: transport.rerun?.endMs,
});

import type { Emitter } from '../platform/emitter.ts';
import type { Ask } from '../platform/solver-worker.ts';
import { Coach } from './play/coach.ts';
import { Debrief } from './play/debrief.ts';
import type { Faults } from './notices/faults.ts';
import type { Play } from './play/play.ts';
import type { Scorekeeper } from './scorekeeper.ts';

export interface TableHost {
  readonly solver: Ask;
  readonly scorekeeper: Scorekeeper;
  readonly faults: Pick<Faults, 'report' | 'dismiss'>;
  readonly changed: Emitter;
}

/** A game with its coach. This is the one place where a game is settled, whatever is on screen. */
export class Table {
  readonly coach: Coach;
  readonly debrief: Debrief;

  constructor(
    readonly play: Play,
    host: TableHost,
  ) {
    this.coach = new Coach(play, host);
    this.debrief = new Debrief(play, host);
    play.events.listen((event) => {
      if (event.type === 'select') return;
      this.coach.hear(event);
      if (play.isUnjudged || play.place.kind === 'lesson') return;
      host.scorekeeper.settle(play);
      if (!play.mode.isTrial) this.debrief.follow();
    });
  }

  /** Cancels what is only for show. A move that is being judged, or a game studied, still counts. */
  leave(): void {
    this.coach.leave();
    this.debrief.stopReview();
  }
}

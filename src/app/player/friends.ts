import { writeWholeScore, type ChallengeScore } from '../../game/challenge.ts';
import { isSameFriend, talliesOf, waitingAmong, type Duel, type Tally } from '../../game/duel.ts';
import type { ModeId } from '../modes/modes.ts';
import type { Play } from '../play/play.ts';
import { scoreSoFar } from '../play/rivalry.ts';
import type { OpenRecord } from '../records/open-record.ts';
import { rivalAt, slotOf, type Place } from '../routing/place.ts';
import type { Profile } from './profile.ts';

/** Keeps each friend's results beside the player's own. */
export class Friends {
  constructor(
    private readonly record: OpenRecord<readonly Duel[]>,
    private readonly profile: Pick<Profile, 'settings'>,
    private readonly now: () => number,
  ) {}

  /** Undefined until they have been read. */
  get tallies(): Tally[] | undefined {
    return this.record.known && talliesOf(this.record.known);
  }

  get waiting(): Duel[] {
    return waitingAmong(this.record.known ?? []);
  }

  tallyWith(name: string): Tally | undefined {
    return this.tallies?.find(({ friend }) => isSameFriend(friend, name));
  }

  /** Whether a friend is waiting for a result from this place. */
  areWaitingAt(place: Place): boolean {
    return this.waiting.some(({ slot }) => slot === slotOf(place));
  }

  /** A challenge or a rematch in this mode that the player has no result on yet. */
  unplayedWith(name: string, mode: ModeId): Duel | undefined {
    return this.waiting.find(
      ({ slot, friend, mine }) =>
        !mine && isSameFriend(friend, name) && slot.startsWith(`${mode}/`),
    );
  }

  /** As a link is opened. The player's own is known by its name, or with none by its result. */
  noteLink(play: Play): void {
    const { place } = play;
    const rival = rivalAt(place);
    if (!rival) return;
    const { score: theirs, name: friend = '', answers } = rival;
    const own = scoreSoFar(play);
    const isOwnLink = friend
      ? isSameFriend(friend, this.profile.settings.name ?? '')
      : !!own && writeWholeScore(own) === writeWholeScore(theirs);
    if (!isOwnLink)
      this.add({ slot: slotOf(place), friend, theirs, mine: answers, isSent: answers && true });
  }

  /** For every friend who is waiting at a place. */
  async noteResult(place: Place, mine: ChallengeScore): Promise<void> {
    await this.record.load();
    for (const duel of this.duelsAt(place)) if (!duel.isSent) this.add({ ...duel, mine });
  }

  /** A reply goes to the friend whose link is open, and a rematch to whoever it was begun for. */
  noteSent(place: Place, mine: ChallengeScore): void {
    const rival = rivalAt(place);
    const isFor = ({ friend, theirs }: Duel): boolean =>
      rival ? !rival.answers && isSameFriend(friend, rival.name ?? '') : !theirs;
    for (const duel of this.duelsAt(place).filter(isFor))
      this.add({ ...duel, theirs: rival?.score, mine, isSent: true });
  }

  noteRematch(place: Place, friend: string): void {
    this.add({ slot: slotOf(place), friend });
  }

  dismiss(duel: Duel): void {
    this.add({ ...duel, isDismissed: true });
  }

  forget(name: string): void {
    this.record.set(this.record.held.filter(({ friend }) => !isSameFriend(friend, name)));
  }

  private duelsAt(place: Place): Duel[] {
    return this.record.held.filter(({ slot }) => slot === slotOf(place));
  }

  private add(duel: Omit<Duel, 'at'>): void {
    this.record.add([{ at: this.now(), ...duel }]);
  }
}
